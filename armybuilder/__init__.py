"""Snacks, their labels, and the armies built from them."""

__version__ = "0.1.0"
