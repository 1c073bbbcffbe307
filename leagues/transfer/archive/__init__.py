"""A whole club as one file, and its restore into another install."""
