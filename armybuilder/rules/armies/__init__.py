"""Whole armies: their file, their price, filling them and shopping for them."""
