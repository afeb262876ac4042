"""Each player may take one spice, and sprinkle it on one unit once a battle."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from battles.engine.contract import IllegalAction
from battles.engine.events import Event


class Spice(NamedTuple):
    id: str
    name: str
    text: str
    on_enemy: bool = False
    attack: int = 1  # Multiplies the unit's attack dice,
    damage: int = 1  # and the damage that attacks do to it.


_SPICES = (
    Spice(
        "cinnamon",
        "Cinnamon",
        "The unit attacks with triple dice, but takes double damage.",
        attack=3,
        damage=2,
    ),
    Spice("nutmeg", "Nutmeg", "The unit goes numb, and takes no damage.", damage=0),
    Spice(
        "pepper",
        "Pepper",
        "An enemy sneezes, and has no dice to attack with.",
        on_enemy=True,
        attack=0,
    ),
    Spice(
        "ginger",
        "Ginger",
        "An enemy goes tender, and takes double damage.",
        on_enemy=True,
        damage=2,
    ),
)
SPICES = {spice.id: spice for spice in _SPICES}


class Jar(Struct, frozen=True, omit_defaults=True):
    """One seat's spice."""

    spice: str = ""
    used: bool = False


Jars = tuple[Jar, ...]  # By seat. Empty in a battle without spices.
Sprinkled = tuple[tuple[str, ...], tuple[str, ...]]  # The spices on each of two units.


def jars_for(*, spices: bool) -> Jars:
    return (Jar(), Jar()) if spices else ()


def unused(jars: Jars, seat: int) -> Spice | None:
    """The spice that a seat can still sprinkle."""
    return SPICES.get(jars[seat].spice) if jars and not jars[seat].used else None


def takes(jars: Jars, seat: int) -> list[str]:
    """The spices to offer a seat that is deploying."""
    return list(SPICES) if jars and not jars[seat].spice else []


def take(jars: Jars, seat: int, player: str, id: str) -> tuple[Jars, Event]:
    if not jars:
        raise IllegalAction("This battle is played without spices.")
    if not (spice := SPICES.get(id)):
        raise IllegalAction(f"There is no spice {id[:40]!r}. Take one of: {', '.join(SPICES)}.")
    told = Event(f"{player} takes {spice.name}.", seat, id, rule_name=spice.name)
    return _with(jars, seat, Jar(id)), told


def use(jars: Jars, seat: int, unit_seat: int, name: str, piece: str) -> tuple[Jars, Event]:
    """The event's `rule` is the spice, which the game then puts on the unit."""
    if not (spice := unused(jars, seat)):
        raise IllegalAction("You have no spice to sprinkle.")
    if spice.on_enemy == (unit_seat == seat):
        whose = "an enemy unit" if spice.on_enemy else "one of your own units"
        raise IllegalAction(f"{spice.name} goes on {whose}.")
    text = f"{spice.name} is sprinkled on {name}. {spice.text}"
    told = Event(text, seat, spice.id, piece=piece, rule_name=spice.name)
    return _with(jars, seat, Jar(spice.id, used=True)), told


def sprinkled(by_seat: Sequence[str]) -> Sprinkled:
    """Where each seat's spice lands, when each has one unit. "" is no spice."""
    lands = [(seat != SPICES[id].on_enemy, id) for seat, id in enumerate(by_seat) if id]
    first, second = (tuple(id for on, id in lands if on == seat) for seat in (0, 1))
    return first, second


def attack_stopper(spices: Iterable[str]) -> Spice | None:
    return next((SPICES[id] for id in spices if not SPICES[id].attack), None)


def damage_factor(spices: Iterable[str]) -> int:
    return math.prod(SPICES[id].damage for id in spices)


def _with(jars: Jars, seat: int, jar: Jar) -> Jars:
    return (*jars[:seat], jar, *jars[seat + 1 :])
