"""The rules of a night, in plain Python. Players are known by number."""
