def etag(version: int, hand_names: str) -> str:
    """Name all that can change how a game looks."""
    return f'"{version}-{hand_names}"'
