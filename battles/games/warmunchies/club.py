"""Missions and spices, as they fall in a Warmunchies turn."""

from collections.abc import Iterator

from battles.engine.battlefield import missions, spices
from battles.engine.battlefield.objectives import Contender, Measured
from battles.engine.battlefield.spices import SPICES
from battles.engine.geometry import Point
from battles.games.warmunchies import actions
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.state import Unit


def options(field: Field) -> Iterator[actions.UseSpice | actions.TakeSpice | actions.NameChief]:
    state = field.state
    if state.phase != "deploy":
        yield from (actions.UseSpice(unit.id) for unit in spice_targets(field))
        return
    yield from map(actions.TakeSpice, spices.takes(state.jars, state.seat))
    if missions.lacks_chief(state.objectives, state.seat):
        yield from (actions.NameChief(unit.id) for unit in field.army(state.seat))


def name_chief(field: Field, unit: Unit) -> None:
    player = field.muster.names[unit.seat]
    _record(field, missions.name_chief(field.state.objectives, contender(field, unit), player))


def ensure_chief(field: Field) -> None:
    """A player who has deployed without naming one is led by the unit with most dice."""
    if missions.lacks_chief(field.state.objectives, field.state.seat):
        name_chief(field, max(field.army(field.state.seat), key=lambda unit: unit.dice))


def drop_sprinkle(field: Field, unit: Unit, at: Point) -> None:
    _record(field, missions.drop_sprinkle(field.state.objectives, contender(field, unit), at))


def end_round(field: Field) -> None:
    if field.state.objectives.sites or field.state.objectives.bearers:
        measured = field.ground.survey(field)
        _record(field, missions.end_round(field.state.objectives, measured, field.muster.names))


def survey(field: Field) -> Measured:
    bases = {contender(field, unit): unit.base for unit in field.units if unit.base}
    return Measured(field.state.table, bases)


def contender(field: Field, unit: Unit) -> Contender:
    return Contender(unit.id, unit.seat, field.name(unit))


def _record(field: Field, told: missions.Told) -> None:
    field.state.objectives, events = told
    field.events += events


def take_spice(field: Field, spice: str) -> None:
    state = field.state
    state.jars, told = spices.take(state.jars, state.seat, field.muster.names[state.seat], spice)
    field.events.append(told)


def spice_targets(field: Field) -> list[Unit]:
    seat = field.state.seat
    spice = spices.unused(field.state.jars, seat)
    return field.army(seat ^ spice.on_enemy) if spice else []


def use_spice(field: Field, unit: Unit) -> None:
    state = field.state
    state.jars, told = spices.use(state.jars, state.seat, unit.seat, field.name(unit), unit.piece)
    unit.spices += (told.rule,)
    field.events.append(told)


def wear_off_spice(field: Field) -> None:
    """A spice lasts until its player's next turn begins."""
    for unit in field.units:
        if unit.spices:
            seat = field.state.seat
            unit.spices = tuple(id for id in unit.spices if unit.seat ^ SPICES[id].on_enemy != seat)
