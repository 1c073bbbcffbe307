"""Matching what a file holds with what a club has, storing the rest, and taking it back."""
