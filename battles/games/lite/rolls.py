"""Pools of dice in which each die succeeds or fails by itself, and their odds."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from armybuilder.rules.wording import counted
from battles.engine.dice import Dice
from battles.engine.events import Modifier, Pool
from battles.engine.odds.distribution import Distribution
from battles.engine.odds.pools import add, binomial, coarse, surplus, then

Modifiers = tuple[Modifier, ...]

_QUICK_CASES = 16
_SUCCESSES = {
    "Attack": "is a hit",
    "Defence": "blocks a hit",
    "Cast": "is a success",
    "Dispel": "cancels a success",
}


def total(modifiers: Modifiers) -> int:
    return sum([modifier.amount for modifier in modifiers]) if modifiers else 0


def listed(modifiers: Iterable[Modifier]) -> str:
    return ", ".join(f"{m.amount:+} {m.label}".replace("-", "−", 1) for m in modifiers)


def at_least(needed: int, shifts: Modifiers = ()) -> range:
    """The faces that reach `needed` once shifted. A natural 1 fails and a natural 6 succeeds."""
    return range(min(6, max(2, needed - total(shifts))), 7)


class Shape(NamedTuple):
    """All of a roll that its odds depend on."""

    dice: int
    good_faces: int
    reroll_failures: int
    reroll_successes: int


class Roll(NamedTuple):
    name: str
    dice: Modifiers
    good_faces: range
    shifts: Modifiers = ()  # Why those faces are not the usual ones.
    reroll_failures: Modifiers = ()
    reroll_successes: Modifiers = ()

    @property
    def size(self) -> int:
        return max(0, total(self.dice))

    @property
    def shape(self) -> Shape:
        rerolls = total(self.reroll_failures), total(self.reroll_successes)
        return Shape(self.size, len(self.good_faces), *rerolls)

    @property
    def needs(self) -> str:
        """Such as "4+" or "under 5"."""
        faces = self.good_faces
        return f"{faces.start}+" if 6 in faces else f"under {faces.stop}"

    @property
    def label(self) -> str:
        return f"{self.name}, {self.needs}{self._notes}"

    @property
    def caption(self) -> str:
        """Over the thrown dice: "Attack: each 4 or more is a hit"."""
        faces = self.good_faces
        if len(faces) == 1:
            scoring = str(faces.start)
        else:
            scoring = f"{faces.start} or more" if 6 in faces else f"{faces[-1]} or less"
        return f"{self.name}: each {scoring} {_SUCCESSES[self.name]}{self._notes}"

    @property
    def _notes(self) -> str:
        notes = [listed(self.shifts)] if self.shifts else []
        notes += [
            f"{reroll.label} rerolls {reroll.amount}"
            for reroll in self.reroll_failures + self.reroll_successes
        ]
        return f" ({'; '.join(notes)})" if notes else ""

    @property
    def in_words(self) -> str:
        return f"{counted(self.size, 'die', 'dice')} ({self.label})"

    def throw_against(
        self, dice: Dice, name: str, against: Sequence["Roll"], opponent: str, asks: str
    ) -> tuple[int, int, tuple[Pool, ...]]:
        """Its successes, how many of them are cancelled, and the dice. The other rolls are made
        only if it has a success. Players may give just what is left, and then there are no dice.
        """
        against = [roll for roll in against if roll.size]
        theirs = "".join([f" Each success of {roll.in_words} cancels one." for roll in against])
        asked = f"Roll {self.in_words}.{theirs} How {asks}?"
        if (told := dice.total(asked, 0, self.size)) is not None:
            return told, 0, ()
        pool = self.throw(dice, name)
        successes = len(pool.successes)
        others = [roll.throw(dice, opponent) for roll in against if successes]
        return successes, min(successes, sum(len(it.successes) for it in others)), (pool, *others)

    def throw(self, dice: Dice, name: str) -> Pool:
        """Every reroll is picked from the first throw, so no die is rerolled twice."""
        size, _, reroll_failures, reroll_successes = self.shape
        faces = dice.pool(size, f"the {self.name.lower()} of {name}")
        picked: list[int] = []
        if reroll_failures or reroll_successes:
            good = [die for die in range(size) if faces[die] in self.good_faces]
            bad = [die for die in range(size) if faces[die] not in self.good_faces]
            picked = bad[:reroll_failures] + good[:reroll_successes]
        rerolled = tuple(faces[die] for die in picked)
        for die, face in zip(picked, dice.pool(len(picked), f"the reroll of {name}"), strict=True):
            faces[die] = face
        faces.sort(reverse=6 in self.good_faces)
        successes = tuple(range(sum(face in self.good_faces for face in faces)))
        return Pool(self.caption, tuple(faces), 6, self.dice, successes, rerolled)


class Contest(NamedTuple):
    """A roll whose successes others cancel: hits against defence, a spell against dispelling."""

    roll: Shape
    against: tuple[Shape, ...]


@lru_cache(maxsize=4096)
def successes_left(contest: Contest, *, exact: bool = True) -> Distribution:
    """Without `exact`, large pools that reroll are estimated, as they are slow."""
    against = (_successes(shape, exact) for shape in contest.against)
    return surplus(_successes(contest.roll, exact), add(*against))


@lru_cache(maxsize=1024)
def _successes(shape: Shape, exact: bool) -> Distribution:
    chance = shape.good_faces / 6
    first_throw = binomial(shape.dice, chance)
    if not shape.reroll_failures and not shape.reroll_successes:
        return first_throw

    def after_rerolls(first: int) -> Distribution:
        kept = max(0, first - shape.reroll_successes)
        picked = first - kept + min(shape.reroll_failures, shape.dice - first)
        return binomial(picked, chance).map(lambda again: kept + again)

    return then(first_throw if exact else coarse(first_throw, _QUICK_CASES), after_rerolls)
