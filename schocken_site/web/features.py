FEATURES: list[str] = [
    "money",
    "seasons",
    "hosting",
    "privacy",
    "setup",
    "auth",
]
