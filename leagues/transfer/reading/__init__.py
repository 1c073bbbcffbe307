"""From the bytes of a club's file to its games and balances, without a database.

`vocabulary` is all that is known beforehand. `asking` makes a `mapping` of that and of the owner's
answers, and asks about the rest. `records` reads the cells by the mapping. Nothing guesses.
"""
