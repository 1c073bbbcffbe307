"""Seasons, their tables and the statistics."""
