"""The folders of pages. Each has a `urls.py`, and may add to the others' pages."""

FEATURES = (
    *("auth", "setup", "hosting", "privacy", "pwa", "table", "seasons", "money", "transfer"),
    *("planning", "paper", "notices", "luck", "tournaments"),
)
