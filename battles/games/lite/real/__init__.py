"""Warmunchies Lite on a real table."""
