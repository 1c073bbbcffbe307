"""Bank statements: their lines are stored once, and booked by the treasurer."""
