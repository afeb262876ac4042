"""What players can send at any real table, besides their game's own actions."""

from typing import Literal, TypeAlias

from msgspec import Struct

DiceMode = Literal["phone", "faces", "damage"]


class UseDice(Struct, frozen=True, tag="use_dice"):
    """From now on the phone rolls, or is told real dice's faces, or just what they came to."""

    dice: DiceMode


class Say(Struct, frozen=True, tag="say"):
    yes: bool


class Distance(Struct, frozen=True, tag="distance"):
    """From edge to edge."""

    inches: float


class Pick(Struct, frozen=True, tag="pick"):
    units: tuple[int, ...]


class Faces(Struct, frozen=True, tag="faces"):
    faces: tuple[int, ...]


class Total(Struct, frozen=True, tag="total"):
    amount: int


class Cancel(Struct, frozen=True, tag="cancel"):
    """Drop the action that led to the question, if nothing has come of it yet."""


class Correct(Struct, frozen=True, tag="correct"):
    """Set one of a piece's figures by hand. An effect is 1 for on, and 0 for off."""

    piece: str
    figure: str
    to: int


Answer: TypeAlias = Say | Distance | Pick | Faces | Total
TableAction: TypeAlias = UseDice | Answer | Cancel | Correct
