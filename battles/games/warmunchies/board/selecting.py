"""Which controls a state calls for."""

from collections.abc import Callable

from battles.boards.tabletop import club_controls
from battles.engine.battlefield import missions, spices
from battles.engine.battlefield.objectives import Contender
from battles.engine.controls import Selection
from battles.games.warmunchies import actions, club
from battles.games.warmunchies.board import questions
from battles.games.warmunchies.board.deploying import deploying
from battles.games.warmunchies.board.fighting import fighting
from battles.games.warmunchies.board.moving import moving
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.state import FleeQuestion, LandingQuestion, RuleQuestion, Unit


def selection_of(field: Field, pick: str, *, exact: bool) -> Selection:
    state = field.state
    if state.outcome:
        return Selection()
    match state.pending[-1] if state.pending else state.phase:
        case RuleQuestion() as question:
            return questions.using_a_rule(field, question, exact=exact)
        case FleeQuestion() as question:
            return questions.fleeing(field, question, pick, exact=exact)
        case LandingQuestion() as question:
            return questions.landing(field, question)
        case "deploy":
            return before_deploying(field) or deploying(field, pick)
    phase = moving if state.phase == "move" else fighting
    return with_spice(field, pick, lambda: phase(field, pick, exact=exact))


def with_spice(field: Field, pick: str, of_the_phase: Callable[[], Selection]) -> Selection:
    state = field.state
    spice = spices.unused(state.jars, state.seat)
    if spice and pick == club_controls.SPRINKLE:
        targets = _contenders(field, club.spice_targets(field))
        return club_controls.sprinkling(spice, targets, actions.UseSpice)
    selection = of_the_phase()
    if spice and not (state.phase == "move" and selection.selected):
        selection.choices.insert(-1, club_controls.spice_button(spice))
    return selection


def before_deploying(field: Field) -> Selection | None:
    state = field.state
    if spices.takes(state.jars, state.seat):
        return club_controls.taking_a_spice(actions.TakeSpice)
    if missions.lacks_chief(state.objectives, state.seat):
        army = sorted(field.army(state.seat), key=lambda unit: -unit.dice)
        return club_controls.naming_a_chief(_contenders(field, army), actions.NameChief)
    return None


def _contenders(field: Field, units: list[Unit]) -> list[Contender]:
    return [Contender(unit.id, unit.seat, field.name(unit)) for unit in units]
