"""Why a hinted action is a good one, where its odds alone do not say."""

from random import Random

from battles.engine.dice import QuickDice
from battles.games.warmunchies import actions, targeting
from battles.games.warmunchies.board.controls import chances
from battles.games.warmunchies.bots.missions import errands_of
from battles.games.warmunchies.game import Warmunchies
from battles.games.warmunchies.movement import base_of
from battles.games.warmunchies.state import Phase, State

_FOR_ENDING: dict[Phase, str] = {
    "deploy": "Your army is ready. Anything still to be placed is placed for you.",
    "move": "No other move looks better than staying put.",
    "shoot": "No other shot looks worth taking.",
    "assault": "Another attack looks likely to cost you more than it wins.",
}


def reason(game: Warmunchies, state: State, action: actions.Action) -> str:
    match action:
        case actions.EndPhase():
            return _FOR_ENDING[state.phase]
        case actions.Place() if state.phase == "deploy":
            return "Keep your army together on one side, so that its units can help each other."
        case actions.Place():
            return "Of the places where it may land, this looks best for the fight to come."
        case actions.TakeSpice():
            return "The spices are about as good as each other, so take the one that you like."
        case actions.UseSpice():
            return "A big attack is coming, which is when a spice counts most."
        case actions.Move(unit, to):
            errand = errands_of(game.view(state)).get(unit)
            if errand and errand.left(to) < errand.left(base_of(state.units[unit]).centre):
                return f"That takes it toward {errand.name}."
            return _shot_after(game, state, action, unit)
        case actions.Charge():
            return "A charge starts a close fight, in which you attack first."
        case actions.Fight():
            return "This looks like your best attack."
        case actions.StrikeBack():
            return "Fleeing would give them a free attack, so stay and fight."
        case actions.Flee():
            return "This fight is going badly. Staying looks worse than one last attack as you go."
        case actions.Answer(yes):
            return f"Here, using that rule {'looks' if yes else 'does not look'} worth it."
        case actions.Embark():
            return "On board, it goes wherever its carrier goes."
        case actions.Disembark():
            return "It is time to get out and join the fight."
    return ""


def _shot_after(game: Warmunchies, state: State, move: actions.Move, unit: int) -> str:
    after, events = game.apply(state, move, QuickDice(Random(0)))
    if after.turn != state.turn or after.pending or any(event.pools for event in events):
        return ""
    after.phase = "shoot"
    field = game.view(after)
    if not (shot := next(targeting.attacks_by(field, field.units[unit]), None)):
        return ""
    target = field.name(shot.defender.unit)
    return f"From there it can shoot {target}. {chances(shot, exact=True).words}."
