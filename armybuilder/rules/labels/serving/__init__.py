"""The weight and the pieces of a serving, read from its text."""
