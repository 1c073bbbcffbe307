"""Django migrates the label `leagues` only if this file exists. Features hold its models."""
