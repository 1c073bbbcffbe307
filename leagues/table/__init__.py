"""The live table, the TV, and the app that keeps score without a signal."""
