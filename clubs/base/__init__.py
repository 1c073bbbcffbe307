"""What all features stand on: roles, refusals, changes, locks, and the API and admin bases."""
