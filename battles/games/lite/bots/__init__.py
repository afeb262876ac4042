"""Bots for Lite."""
