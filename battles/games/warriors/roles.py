"""What each colour can do. The rules, the cards and the rulebook all read this table."""

from dataclasses import dataclass
from enum import StrEnum


class Colour(StrEnum):
    """In the order of the die that fills a random bag."""

    BROWN = "brown"
    YELLOW = "yellow"
    RED = "red"
    ORANGE = "orange"
    BLUE = "blue"
    GREEN = "green"


@dataclass(frozen=True, slots=True)
class Role:
    id: str
    name: str
    gist: str  # A few words, for the table.
    text: str
    attack: int = 1
    hp: int = 1
    actions: int = 2
    most_moves: int = 2  # How many of its actions may be moves.
    stride: int = 1  # Squares in one move.
    extra_attacks: int = 0
    most_targets: int = 1
    armoured: bool = False
    pierces_armour: bool = False
    explodes: bool = False

    @property
    def most_attacks(self) -> int:
        return self.actions + self.extra_attacks if self.attack else 0


ROLES = {
    Colour.BROWN: Role(
        "tank",
        "Tank",
        "moves 1 square a turn, has 2 health, and hits for 2.",
        "Moves one square a turn at most. "
        "Soldiers and Ninjas cannot hurt it, unless you play Soft Tanks.",
        attack=2,
        hp=2,
        most_moves=1,
        armoured=True,
        pierces_armour=True,
    ),
    Colour.YELLOW: Role(
        "soldier", "Soldier", "moves or hits, twice a turn.", "Two actions and no tricks."
    ),
    Colour.RED: Role(
        "berzerker",
        "Berzerker",
        "explodes when hit, taking its neighbours.",
        "Has a free extra attack, and may attack two targets in a turn. "
        "Knocked out, it explodes, and takes every neighbour, friend or foe.",
        extra_attacks=1,
        most_targets=2,
        pierces_armour=True,
        explodes=True,
    ),
    Colour.ORANGE: Role(
        "ninja",
        "Ninja",
        "goes up to 4 squares with each of its 2 actions.",
        "Each move is up to four steps, through empty squares.",
        stride=4,
    ),
    Colour.BLUE: Role(
        "medic",
        "Medic",
        "can be given up to save another, even from the bag.",
        "Never attacks. Give it up, from the board or the bag, to save another of your pieces.",
        attack=0,
        hp=2,
    ),
    Colour.GREEN: Role(
        "special_ops",
        "Special Ops",
        "acts four times, against one enemy.",
        "Has four actions a turn.",
        actions=4,
        most_moves=4,
        pierces_armour=True,
    ),
}

MEDIC = Colour.BLUE
