"""A file as rows of text. Nothing here knows what they mean."""
