"""What never changes about a squad. A battle stores it, and never prices again."""

from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.lite.costings import CALORIES, costing_for
from armybuilder.rules.rulesets.lite.profiles import Piece, UnitProfile, profile_unit
from battles.engine.battlefield.bases import base_radius
from battles.engine.contract import BadSetup
from battles.engine.namesakes import numbered_in_order

MOST_DICE = 2_000  # In one squad's roll. Every die is stored and drawn.


class Profile(Struct, frozen=True):
    name: str
    label: Label
    piece: Piece
    count: int
    cost: int
    grams: float
    radius: int
    hp: int


Profiles = tuple[tuple[Profile, ...], ...]  # By seat, then by place in the army's list.


def muster(army: Army) -> tuple[Profile, ...]:
    """An army's squads, checked. Raises `BadSetup`."""
    if army.ruleset != "lite":
        raise BadSetup(f"{army.title} was not built for Warmunchies Lite.")
    if not army.units:
        raise BadSetup(f"{army.title} has no squads.")
    profiles = profiles_of(army)
    for profile in profiles:
        if _largest_pool(profile) > MOST_DICE:
            raise BadSetup(
                f"{profile.name} would roll more than the limit of {MOST_DICE:,} dice at once."
            )
    return profiles


def profiles_of(army: Army) -> tuple[Profile, ...]:
    named = zip(army.units, numbered_in_order([unit.title for unit in army.units]), strict=True)
    return tuple(_profile(unit, name, costing_for(army)) for unit, name in named)


@lru_cache(maxsize=256)
def conjured_gummy(kcal: int) -> Profile:
    """One piece of the pantry's gummy bear, scaled to so many calories. It is worth no points."""
    bear = _gummy_bear()
    label = replace(bear, serving_g=100 * kcal / bear.per_100g["kcal"], pieces_per_serving=1)
    return _profile(Unit(count=1, snack=label), f"Conjured {kcal} kcal gummy")


@cache
def _gummy_bear() -> Label:
    return next(label for label in pantry_labels() if label.name == "Gummy bear")


def _profile(unit: Unit, name: str, costing: Costing[UnitProfile] | None = None) -> Profile:
    priced = profile_unit(unit, costing or CALORIES)
    if priced.piece is None:
        raise BadSetup(f"{name} cannot fight until its label gives a serving's weight and pieces.")
    return Profile(
        name=name,
        label=priced.label,
        piece=priced.piece,
        count=unit.count,
        cost=priced.cost if costing else 0,
        grams=float(priced.grams),
        radius=base_radius(float(priced.grams)),
        hp=unit.count * priced.piece.hp,
    )


def _largest_pool(profile: Profile) -> int:
    piece = profile.piece
    return profile.count * max(
        piece.attack_dice + piece.attack_bonus,
        piece.defence_dice,
        max(piece.cast_dice, piece.dispel_dice) + piece.spell_bonus,
    )
