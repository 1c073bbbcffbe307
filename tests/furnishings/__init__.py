"""What each feature adds to the whole club: a module with `add_to(pub, ids)`."""
