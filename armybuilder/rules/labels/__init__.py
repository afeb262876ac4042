"""What a wrapper says: reading it, checking it and showing it."""
