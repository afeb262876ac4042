"""Warmunchies: dice by weight, factions and special rules."""
