"""From the bytes of a club's file to its games, balances and problems, without a database."""
