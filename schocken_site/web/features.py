FEATURES: list[str] = [
    "setup",
    "auth",
]
