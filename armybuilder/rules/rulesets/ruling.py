from typing import NamedTuple


class Ruling(NamedTuple):
    """Something that the original game leaves open, and why we closed it this way."""

    text: str
    reason: str
