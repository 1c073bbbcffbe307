"""The change feed: what a client has to fetch again."""
