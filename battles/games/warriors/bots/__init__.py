"""Bots. Each decides from the state alone, one action at a time."""
