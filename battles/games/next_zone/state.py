"""What a game of Next Zone stores: its house rules, its state and its actions."""

from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from battles.engine.events import Event
from battles.engine.grid import Square

# Seats. The pair's seats are also their places in `State.units`; the champion and guards follow.
ATTACKER, HEALER, DEFENDER = range(3)
PAIR = (ATTACKER, HEALER)
CHAMPION = 2
ROLES = ("Attacker", "Healer", "Defender")

LAST_ROUND = 60
TURNS_MISSED = 3
MOST_GUARDS = 8
MOST_POINTS = 30  # Of health or resources, on any character sheet.


class HouseRules(Struct, frozen=True):
    """The character sheets are frozen with a battle, so tuning them never alters one under way."""

    map: Literal["field", "maze"] = "field"
    engagement: bool = True
    attacker_hp: int = 7
    healer_hp: int = 3
    resources: int = 15
    champion_hp: int = 14
    guard_hp: int = 9
    guards: int = 6

    @property
    def healths(self) -> list[int]:
        """Every unit's full health, in the order of `State.units`."""
        return [self.full_health(unit) for unit in range(CHAMPION + 1 + self.guards)]

    def full_health(self, unit: int) -> int:
        leaders = (self.attacker_hp, self.healer_hp, self.champion_hp)
        return leaders[unit] if unit <= CHAMPION else self.guard_hp


class Unit(Struct, frozen=True, omit_defaults=True):
    at: Square  # Where it stands, or fell.
    hp: int
    misses: int = 0  # Turns that a dead attacker or healer has still to miss.
    shielded: bool = False


class State(Struct, frozen=True, omit_defaults=True):
    """The piles are kept in a fixed order and drawn from by a die, so they give nothing away."""

    units: tuple[Unit, ...]
    resources: int
    resource_pile: tuple[int, ...]
    item_pile: tuple[str, ...]
    inventory: tuple[str, ...] = ()
    looted: tuple[Square, ...] = ()  # Green tiles that have given their item.
    round: int = 1
    seat: int = ATTACKER
    roll: int = 0
    extra_damage: int = 0  # For this turn.
    slippery: bool = False  # For this turn.

    def side(self, seat: int) -> list[int]:
        """The living units on this seat's side."""
        numbers = range(CHAMPION, len(self.units)) if seat == DEFENDER else PAIR
        return [number for number in numbers if self.units[number].hp]

    def enemies(self, unit: int) -> list[int]:
        return self.side(DEFENDER if unit in PAIR else ATTACKER)

    def playable(self) -> list[int]:
        """The units that this turn's roll can be spent on."""
        return [unit for unit in self.side(self.seat) if seat_of(unit) == self.seat]

    def with_unit(self, number: int, **changes: object) -> Self:
        unit = replace(self.units[number], **changes)
        return replace(self, units=(*self.units[:number], unit, *self.units[number + 1 :]))


Played = tuple[State, list[Event]]


def seat_of(unit: int) -> int:
    return min(unit, DEFENDER)


def teammate(hero: int) -> int:
    return HEALER if hero == ATTACKER else ATTACKER


def unit_name(unit: int) -> str:
    """As in the middle of a sentence."""
    if unit > CHAMPION:
        return f"guard {unit - CHAMPION}"
    return ("the attacker", "the healer", "the champion")[unit]


def unit_id(unit: int) -> str:
    """Its id in a scene: "healer", "guard-2"."""
    return unit_name(unit).removeprefix("the ").replace(" ", "-")


def unit_event(unit: int, text: str, **fields: Any) -> Event:
    """An event with this unit as its subject."""
    return Event(text, seat_of(unit), piece=unit_id(unit), **fields)


class Move(Struct, frozen=True, tag="move"):
    unit: int
    to: Square


class Attack(Struct, frozen=True, tag="attack"):
    unit: int
    target: int


class Heal(Struct, frozen=True, tag="heal"):
    pass


class Use(Struct, frozen=True, tag="use"):
    item: str


class Stay(Struct, frozen=True, tag="stay"):
    pass


Action = Move | Attack | Heal | Use | Stay
