"""What the games share, as plain Python."""
