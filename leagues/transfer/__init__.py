"""A club's data in and out: importing, exporting and the archive."""
