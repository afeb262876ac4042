"""Allergens on a label, and what they mean for a player."""
