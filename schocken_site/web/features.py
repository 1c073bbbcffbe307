FEATURES: list[str] = [
    "seasons",
    "hosting",
    "privacy",
    "setup",
    "auth",
]
