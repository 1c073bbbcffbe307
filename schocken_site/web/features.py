FEATURES: list[str] = [
    "luck",
    "transfer",
    "money",
    "seasons",
    "hosting",
    "privacy",
    "setup",
    "auth",
]
