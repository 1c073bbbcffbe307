"""Odds as clubs see them. The chances themselves come from `games.odds`.

Nothing here imports NumPy at the top, so a process that answers no odds never loads it.
"""
