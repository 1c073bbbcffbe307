"""Pictures and texts for the group chat, and the year in review."""
