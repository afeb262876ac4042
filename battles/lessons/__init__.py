"""Lessons: short battles from a set position, with a coach who says what to tap."""
