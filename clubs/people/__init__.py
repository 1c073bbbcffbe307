"""A club's players, and when they are members."""
