"""Snacks, their labels, and the armies built from them."""

from armybuilder import forwarding

__version__ = "0.1.0"

forwarding.install()
