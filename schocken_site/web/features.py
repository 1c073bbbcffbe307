FEATURES: list[str] = [
    "transfer",
    "money",
    "seasons",
    "hosting",
    "privacy",
    "setup",
    "auth",
]
