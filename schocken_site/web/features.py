FEATURES: list[str] = [
    "privacy",
    "setup",
    "auth",
]
