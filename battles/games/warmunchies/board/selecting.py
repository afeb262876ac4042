"""Which controls a state calls for."""

from battles.engine.controls import Selection
from battles.games.warmunchies.board import questions
from battles.games.warmunchies.board.deploying import deploying
from battles.games.warmunchies.board.fighting import fighting
from battles.games.warmunchies.board.moving import moving
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.state import FleeQuestion, LandingQuestion, RuleQuestion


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
            return deploying(field, pick)
        case "move":
            return moving(field, pick, exact=exact)
    return fighting(field, pick, exact=exact)
