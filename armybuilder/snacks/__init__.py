"""Stored snacks: the pantry panel, importing, photos and Open Food Facts."""
