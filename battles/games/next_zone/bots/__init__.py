"""The bots. Each can play any of the three seats."""
