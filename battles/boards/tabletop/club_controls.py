"""Taking a spice, naming a chief and sprinkling, with each game's own actions."""

from collections.abc import Callable, Sequence
from typing import Any

from battles.engine.battlefield.objectives import Contender
from battles.engine.battlefield.spices import SPICES, Spice
from battles.engine.controls import NOTHING_PICKED, Choice, Selection

SPRINKLE = "sprinkle"  # The pick with which a tap on a unit uses the spice.


def taking_a_spice(take: Callable[[str], Any]) -> Selection:
    return Selection(
        hint="Take a spice. You can sprinkle it on one unit, once, and it lasts a round.",
        choices=[Choice(spice.name, take(id), detail=spice.text) for id, spice in SPICES.items()],
    )


def naming_a_chief(army: Sequence[Contender], name: Callable[[int], Any]) -> Selection:
    """The army comes toughest first."""
    choices = {str(unit.id): Choice(f"Make {unit.name} chief", name(unit.id)) for unit in army}
    toughest = choices[str(army[0].id)]
    return Selection(
        hint="Tap one of your units to be your chief. If it is eaten, you lose.",
        choices=[Choice(toughest.label, toughest.action, detail="Your toughest", primary=True)],
        taps=choices,
        looks=dict.fromkeys(choices, "ready"),
    )


def spice_button(spice: Spice) -> Choice:
    return Choice(f"{spice.name}…", pick=SPRINKLE)


def sprinkling(spice: Spice, units: Sequence[Contender], use: Callable[[int], Any]) -> Selection:
    taps = {str(unit.id): Choice(f"{spice.name} on {unit.name}", use(unit.id)) for unit in units}
    whom = "an enemy" if spice.on_enemy else "one of your units"
    return Selection(
        hint=f"Tap {whom} to sprinkle {spice.name}. {spice.text}",
        choices=[Choice("Back", pick=NOTHING_PICKED)],
        taps=taps,
        looks=dict.fromkeys(taps, "target" if spice.on_enemy else "ready"),
    )
