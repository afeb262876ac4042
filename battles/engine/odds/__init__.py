"""The chances of an attack."""
