"""The JSON API, by which outside programs price armies and play."""
