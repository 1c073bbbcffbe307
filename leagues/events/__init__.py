"""The one vocabulary of events that points, prices and statistics count. It has no tables."""
