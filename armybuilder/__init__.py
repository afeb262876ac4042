"""Snacks, their labels, and the armies built from them."""
