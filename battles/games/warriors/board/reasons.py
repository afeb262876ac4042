"""Why a hinted action is a good one, where its choice alone does not say."""

from battles.games.warriors.board.preview import preview
from battles.games.warriors.forecast import forecast
from battles.games.warriors.game import Warriors
from battles.games.warriors.roles import ROLES
from battles.games.warriors.state import (
    Action,
    Attack,
    DeployForMe,
    EndTurn,
    LetGo,
    Place,
    Save,
    State,
)


def reason(game: Warriors, state: State, action: Action) -> str:
    match action:
        case Place(colour):
            role = ROLES[colour]
            return f"One more piece joins the fight. {role.name}: {role.gist}"
        case Attack(target=square):
            target, foreseen = state.at(square), forecast(game, state, action)
            if target.role.explodes and foreseen.eaten:
                return preview(target, foreseen)
            return f"Their {target.role.name} is within reach."
        case DeployForMe():
            return "That puts your starting pieces on the board in one tap."
        case Save():
            return f"Here, your {state.at(state.doomed[0]).role.name} looks worth a Medic."
        case LetGo():
            return "It looks better to keep your Medic for later."
        case EndTurn():
            return "There is nothing more worth doing this turn."
    return ""
