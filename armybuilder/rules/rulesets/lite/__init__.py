"""Warmunchies Lite: stats and spells from the lines of a label."""
