"""Both armies, priced and checked once. A battle stores the result, and never prices again."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from armybuilder.rules.armies.army import Army
from armybuilder.rules.labels.label import Label
from armybuilder.rules.rulesets.warmunchies.profiles import SECTION_GRAMS, UnitProfile, profile_unit
from battles.engine.contract import BadSetup
from battles.engine.namesakes import numbered_in_order
from battles.games.warmunchies.state import Batch, Section

MOST_DICE = 20_000
MOST_SECTIONS = 120


class ListedPart(Struct, frozen=True):
    name: str
    label: Label
    rules: tuple[str, ...]
    squares: int


class ListedUnit(Struct, frozen=True):
    place: int  # In the army file, where terrain takes up places too.
    name: str
    parts: tuple[ListedPart, ...]
    sections: tuple[Section, ...]  # As it starts.
    cost: int
    grams: float


class ArmyList(Struct, frozen=True):
    units: tuple[ListedUnit, ...]
    fences: int
    grams: float


def check_army(army: Army) -> None:
    """Raises `BadSetup` for an army that cannot fight."""
    if army.ruleset != "warmunchies":
        raise BadSetup(f"{army.title} is built for Lite. Convert it in the builder first.")
    units = [profile_unit(unit, army) for unit in army.units]
    for unit in units:
        if not unit.priced:
            raise BadSetup(f"{unit.name} has no dice until its label says what a piece weighs.")
    if sum(unit.dice for unit in units) > MOST_DICE:
        raise BadSetup(f"{army.title} is too big for the table: {MOST_DICE:,} dice at most.")
    superheavies = [part for unit in units for part in unit.parts if len(part.sections) > 1]
    if sum(part.count * len(part.sections) for part in superheavies) > MOST_SECTIONS:
        raise BadSetup(f"{army.title} is too big for the table: {MOST_SECTIONS} sections at most.")
    if not any(unit.fighting.parts for unit in units):
        raise BadSetup(f"{army.title} has no unit that can fight.")


def army_lists(armies: Sequence[Army], players: Sequence[str]) -> tuple[ArmyList, ...]:
    """Namesakes are numbered within an army, and named for their owner if both armies have one."""
    lists = [_army_list(army) for army in armies]
    titles = [{unit.name for unit in each.units} for each in lists]

    def renamed(seat: int) -> Iterator[ListedUnit]:
        units = lists[seat].units
        for unit, name in zip(units, numbered_in_order([u.name for u in units]), strict=True):
            owner = f" ({players[seat]})" if unit.name in titles[1 - seat] else ""
            yield replace(unit, name=name + owner)

    return tuple(replace(each, units=tuple(renamed(seat))) for seat, each in enumerate(lists))


def _army_list(army: Army) -> ArmyList:
    units = [profile_unit(unit, army) for unit in army.units]
    fighting = [unit.fighting for unit in units]
    return ArmyList(
        tuple(_listed(place, unit) for place, unit in enumerate(fighting) if unit.parts),
        fences=sum(unit.models for unit in units) - sum(unit.models for unit in fighting),
        grams=sum(float(unit.grams) for unit in units),
    )


def _listed(place: int, unit: UnitProfile) -> ListedUnit:
    parts = tuple(ListedPart(p.name, p.label, p.rules, p.squares) for p in unit.parts)
    return ListedUnit(place, unit.name, parts, tuple(_sections(unit)), unit.cost, float(unit.grams))


def _sections(unit: UnitProfile) -> Iterator[Section]:
    """Ordinary models fight as one, and each section of a superheavy by itself."""
    squad = tuple(
        Batch(index, part.count, part.model_dice, part.model_dice, float(part.model_grams))
        for index, part in enumerate(unit.parts)
        if len(part.sections) == 1
    )
    if squad:
        yield squad
    for index, part in enumerate(unit.parts):
        if whole := len(part.sections) - 1:
            weights = [SECTION_GRAMS] * whole + [part.model_grams - whole * SECTION_GRAMS]
            for dice, grams in list(zip(part.sections, weights, strict=True)) * part.count:
                yield (Batch(index, 1, dice, dice, float(grams)),)
