"""Open Food Facts: its service, its dumps, and how its products become labels."""
