"""Brings what features derive from the games up to date, beside the requests."""
