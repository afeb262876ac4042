"""Warmunchies on a real table."""
