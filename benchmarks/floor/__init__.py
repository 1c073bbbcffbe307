"""The least that storing a roll can cost on this stack."""
