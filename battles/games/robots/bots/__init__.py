"""Players for an empty seat."""
