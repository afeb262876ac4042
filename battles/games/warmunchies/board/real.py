"""Warmunchies on a real table: what to lay out, what to remember, and the choices of a turn."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from armybuilder.rules.wording import counted
from battles.boards.real import RealBoard
from battles.boards.tabletop.real import table_card
from battles.engine.battlefield.meals import helping_of, pieces_in
from battles.engine.controls import Selection
from battles.engine.scenes import Card, Fact, Scene
from battles.games.warmunchies import movement
from battles.games.warmunchies.board.real_controls import selection_of
from battles.games.warmunchies.board.scene import scene_of
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.real.game import RealWarmunchies
from battles.games.warmunchies.real.state import TableState
from battles.games.warmunchies.state import Unit


class RealWarmunchiesBoard(RealBoard):
    def scene(self, game: RealWarmunchies, state: TableState) -> Scene:
        field = game.view(state)
        return replace(scene_of(field), reminders=tuple(_held_still(field)))

    def lay_out(self, game: RealWarmunchies, state: TableState) -> list[Card]:
        field, names = game.view(state), game.setup.names
        armies = [Card(name, tuple(_army(field, seat)), seat) for seat, name in enumerate(names)]
        return [*armies, table_card(state.table, state.objectives, names[state.first])]

    def turn(self, game: RealWarmunchies, state: TableState, pick: str) -> Selection:
        return selection_of(game.view(state), pick)


def _held_still(field: Field) -> Iterator[str]:
    held = defaultdict(list)
    for unit in field.army(field.state.seat) if field.state.phase == "move" else ():
        if not unit.base or unit.stance != "still" or field.state.outcome:
            continue
        if field.ground.in_melee(field, unit, unit.base):
            held["In melee"].append(field.name(unit))
        elif rule := movement.immobilised_by(field, unit):
            held[rule.name].append(field.name(unit))
    return (f"{cause}: {', '.join(names)} cannot move." for cause, names in held.items())


def _army(field: Field, seat: int) -> Iterator[Fact]:
    for unit in field.army(seat):
        away = "" if unit.base else ", kept beside the table"
        yield Fact(field.name(unit), " and ".join(_snacks(field, unit)) + away)
    if fences := field.muster.fences[seat]:
        yield Fact("Defensive Line", f'{counted(fences, "model")} as tall terrain, each 3" by 1"')


def _snacks(field: Field, unit: Unit) -> Iterator[str]:
    """Such as "7 groups of 3 gummy bears", for each snack in the unit."""
    for part, kind in enumerate(field.profile(unit).kinds):
        batches = [batch for models in unit.sections for batch in models if batch.part == part]
        models, each = sum(batch.models for batch in batches), batches[0].grams
        if round(pieces_in(kind.label, each)) > 1:
            yield f"{counted(models, 'group')} of {helping_of(kind.label, each)}"
        else:
            yield helping_of(kind.label, sum(batch.models * batch.grams for batch in batches))
