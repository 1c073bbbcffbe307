FEATURES: list[str] = [
    "hosting",
    "privacy",
    "setup",
    "auth",
]
