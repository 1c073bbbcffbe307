"""The score sheet of an evening: what it has columns for, and typing it in."""
