"""What is stored about people, and each person's own share of it."""
