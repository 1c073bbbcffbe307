FEATURES: list[str] = [
    "planning",
    "luck",
    "transfer",
    "money",
    "seasons",
    "hosting",
    "privacy",
    "setup",
    "auth",
]
