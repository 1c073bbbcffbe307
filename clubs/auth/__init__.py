"""Getting into a club: passwords, tokens, invitations and their rate limits."""
