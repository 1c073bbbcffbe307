"""What a single cell can hold: a date, a number, a name or a word."""
