"""Dice. A game never makes its own: they are passed in."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random


class Dice(ABC):
    @abstractmethod
    def roll(self, sides: int = 6) -> int: ...

    def pool(self, count: int, purpose: str = "", sides: int = 6) -> list[int]:
        """Roll `count` dice. People with real ones are told the `purpose`: "the defence"."""
        return [self.roll(sides) for _ in range(count)]

    def total(self, question: str, least: int, most: int) -> int | None:
        """What a whole roll came to, from people who give just that. None has it rolled."""
        return None


class SeededDice(Dice):
    """A battle's dice. Roll n depends on the seed and n alone, so undo cannot buy a new one."""

    def __init__(self, seed: str, rolled: int = 0) -> None:
        self.seed = seed
        self.rolled = rolled
        self.history: list[tuple[int, int]] = []  # Each die's sides and face.

    def roll(self, sides: int = 6) -> int:
        digest = hashlib.sha256(f"{self.seed}:{self.rolled}".encode()).digest()
        face = int.from_bytes(digest) % sides + 1
        self.rolled += 1
        self.history.append((sides, face))
        return face


def seed_hash(seed: str) -> str:
    """Shown from the start of a battle, to prove that the seed was not swapped."""
    return hashlib.sha256(seed.encode()).hexdigest()


class QuickDice(Dice):
    """For simulations, where nobody has to be convinced."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def roll(self, sides: int = 6) -> int:
        return int(self._random() * sides) + 1


class ScriptedDice(Dice):
    """Gives the listed faces in order, and fails when asked for more."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.left = list(faces)

    def roll(self, sides: int = 6) -> int:
        if not self.left:
            raise LookupError("The scripted dice ran out.")
        if not 1 <= self.left[0] <= sides:
            raise ValueError(f"A d{sides} cannot show {self.left[0]}.")
        return self.left.pop(0)
