"""The club's front page."""
