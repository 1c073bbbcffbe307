FEATURES: list[str] = [
    "auth",
]
