"""From the bytes of a club's file to its games and balances, without a database.

`cells` turns the file into rows of text, `proposing` works out a `mapping` that says what they
mean, and `records` reads them by that mapping. Only `proposing` guesses.
"""
