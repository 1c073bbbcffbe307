FEATURES: list[str] = [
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
