"""What a real table asks: only what a ruler, an eye or a roll of real dice can answer."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from armybuilder.rules.wording import counted, dice
from battles.engine.contract import IllegalAction
from battles.engine.geometry import INCH, inches
from battles.engine.real.actions import Answer, Distance, Faces, Pick, Say, Total

MOST_INCHES = 1_000
_SAMPLED_TOTALS = 13

# An answer as the rules use it. A distance is in hundredths of an inch.
Reply: TypeAlias = bool | int | tuple[int, ...] | None


class Heard(NamedTuple):
    reply: Reply
    words: str  # For the log.


class _Question(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`read` raises `IllegalAction` for an answer that cannot be. `samples` gives some that can."""

    text: str
    topic: str = ""  # "cover". With one, the answer holds until something moves.
    about: tuple[int, ...] = ()  # The units that it names, by number.


class YesOrNo(_Question, frozen=True, tag="yes_or_no"):
    yes: str = "Yes"
    no: str = "No"

    def read(self, answer: Answer) -> Heard:
        if not isinstance(answer, Say):
            raise IllegalAction(f"Answer yes or no. {self.text}")
        return Heard(answer.yes, self.yes if answer.yes else self.no)

    def samples(self) -> Iterator[Answer]:
        yield from (Say(False), Say(True))


class Band(Struct, frozen=True, omit_defaults=True):
    """A stretch of the ruler in which every distance comes to the same."""

    label: str
    inches: float  # One of them.
    detail: str = ""


class HowFar(_Question, frozen=True, tag="how_far"):
    bands: tuple[Band, ...]

    def read(self, answer: Answer) -> Heard:
        if not isinstance(answer, Distance):
            raise IllegalAction(f"Give a distance. {self.text}")
        if not 0 <= answer.inches <= MOST_INCHES:
            raise IllegalAction(f"A distance is from 0 to {MOST_INCHES:,} inches.")
        gap = round(answer.inches * INCH)
        labels = (band.label for band in self.bands if band.inches == answer.inches)
        return Heard(gap, next(labels, inches(gap)))

    def samples(self) -> Iterator[Answer]:
        return (Distance(band.inches) for band in self.bands)


class Candidate(Struct, frozen=True, omit_defaults=True):
    unit: int
    name: str
    detail: str = ""


class Which(_Question, frozen=True, tag="which"):
    """The order of the answer is kept."""

    among: tuple[Candidate, ...]
    just_one: bool = False

    def read(self, answer: Answer) -> Heard:
        names = {each.unit: each.name for each in self.among}
        if not isinstance(answer, Pick) or not names.keys() >= set(answer.units):
            raise IllegalAction(f"Pick from {', '.join(names.values())}.")
        picked = tuple(dict.fromkeys(answer.units))
        if self.just_one and len(picked) != 1:
            raise IllegalAction("Pick just one.")
        return Heard(picked, ", ".join(names[unit] for unit in picked) or "None")

    def samples(self) -> Iterator[Answer]:
        if not self.just_one:
            yield Pick(())
        yield from (Pick((each.unit,)) for each in self.among)


class WhichFaces(_Question, frozen=True, tag="which_faces"):
    count: int
    sides: int = 6

    def read(self, answer: Answer) -> Heard:
        if not isinstance(answer, Faces):
            raise IllegalAction(f"Give the faces of {dice(self.count)}.")
        for face in answer.faces:
            if not 1 <= face <= self.sides:
                raise IllegalAction(f"A d{self.sides} shows 1 to {self.sides}, not {face}.")
        if len(answer.faces) != self.count:
            given = counted(len(answer.faces), "face")
            raise IllegalAction(f"That is {given}, and this roll is of {dice(self.count)}.")
        return Heard(answer.faces, f"Real dice: {', '.join(map(str, answer.faces))}")

    def samples(self) -> Iterator[Answer]:
        for faces in (range(1, self.sides + 1), range(self.sides, 0, -1)):
            yield Faces(tuple(islice(cycle(faces), self.count)))


class HowMuch(_Question, frozen=True, tag="how_much"):
    least: int
    most: int

    def read(self, answer: Answer) -> Heard:
        if not isinstance(answer, Total) or not self.least <= answer.amount <= self.most:
            raise IllegalAction(f"That roll can only come to {self.least} to {self.most}.")
        return Heard(answer.amount, f"Real dice, as told: {answer.amount}")

    @property
    def is_short(self) -> bool:
        """Whether the samples are every answer."""
        return self.most - self.least < _SAMPLED_TOTALS

    def samples(self) -> Iterator[Answer]:
        step = 1 + (self.most - self.least) // _SAMPLED_TOTALS
        return map(Total, range(self.least, self.most + 1, step))


Question: TypeAlias = YesOrNo | HowFar | Which | WhichFaces | HowMuch
