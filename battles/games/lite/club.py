"""Missions and spices, as they fall in a round of Lite."""

from collections.abc import Iterator

from battles.engine.battlefield import missions, spices
from battles.engine.battlefield.objectives import Measured
from battles.games.lite.actions import NameChief, TakeSpice, UseSpice
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter


def deployment_options(field: Field, seat: int) -> Iterator[TakeSpice | NameChief]:
    yield from map(TakeSpice, spices.takes(field.jars, seat))
    if missions.lacks_chief(field.objectives, seat):
        yield from (NameChief(fighter.index) for fighter in field.side(seat))


def spice_options(field: Field, seat: int) -> Iterator[UseSpice]:
    if spice := spices.unused(field.jars, seat):
        yield from (UseSpice(fighter.index) for fighter in field.side(seat ^ spice.on_enemy))


def name_chief(field: Field, fighter: Fighter) -> None:
    player = field.names[fighter.seat]
    field.record(missions.name_chief(field.objectives, fighter.contender, player))


def ensure_chief(field: Field, seat: int) -> None:
    """A player who has deployed without naming one is led by the squad with most hp."""
    if missions.lacks_chief(field.objectives, seat):
        name_chief(field, max(field.side(seat), key=lambda fighter: fighter.hp))


def take_spice(field: Field, seat: int, spice: str) -> None:
    field.jars, told = spices.take(field.jars, seat, field.names[seat], spice)
    field.events.append(told)


def use_spice(field: Field, seat: int, fighter: Fighter) -> None:
    field.jars, told = spices.use(field.jars, seat, fighter.seat, fighter.name, fighter.id)
    fighter.spices += (told.rule,)
    field.events.append(told)


def end_round(field: Field) -> None:
    """The mission scores, and spices wear off."""
    if field.objectives.sites or field.objectives.bearers:
        field.record(missions.end_round(field.objectives, field.ground.survey(field), field.names))
    for fighter in field.fighters:
        fighter.spices = ()


def survey(field: Field) -> Measured:
    return Measured(field.table, {fighter.contender: fighter.base for fighter in field.living()})
