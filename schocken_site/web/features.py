FEATURES: list[str] = [
    "paper",
    "table",
    "planning",
    "luck",
    "transfer",
    "money",
    "seasons",
    "hosting",
    "privacy",
    "setup",
    "auth",
    "pwa",
]
