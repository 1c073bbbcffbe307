# A restored club's clients fetch everything anew.
DERIVED = {"feed.FeedEntry"}
