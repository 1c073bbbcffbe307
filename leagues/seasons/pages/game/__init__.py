"""A game's page: its result and its replay."""
