"""Stored snacks: the pantry page, importing, photos and Open Food Facts."""
