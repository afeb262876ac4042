"""An attack's forecast, in words. There are no dice, so nothing is an average."""

from armybuilder.rules.wording import counted
from battles.engine.odds.chances import Chances
from battles.games.warriors.forecast import Forecast
from battles.games.warriors.state import Piece

_MOST_NAMED = 2


def chances(target: Piece, forecast: Forecast) -> Chances:
    """With no tag, since one would hide a square."""
    if not forecast.eaten:
        return Chances("Two hits knock it out" if forecast.can_finish else "Only wounds it")
    if forecast.wins:
        return Chances("Wins the game!")
    if target.role.explodes:
        return Chances(f"It explodes: {_losses(target, forecast)}")
    savable = target.square in forecast.savable
    return Chances(f"Knocks it out{', unless a Medic saves it' if savable else ''}")


def preview(target: Piece, forecast: Forecast) -> str:
    """For an attack that sets off a blast, or that comes to nothing."""
    name = target.role.name
    if not forecast.eaten:
        return f"This only wounds the {name}. With no second hit, it will heal."
    unless = ", unless Medics help" if forecast.savable else ""
    return f"The {name} will explode! Then {_losses(target, forecast)}{unless}."


def _losses(target: Piece, forecast: Forecast) -> str:
    theirs = sum(piece.seat == target.seat for piece in forecast.eaten)
    yours = [piece for piece in forecast.eaten if piece.seat != target.seat]
    named = " and ".join(f"your {piece.role.name}" for piece in yours)
    ours = named if 1 <= len(yours) <= _MOST_NAMED else counted(len(yours), "piece")
    return f"you lose {ours}{',' * (len(yours) == _MOST_NAMED)} and they lose {theirs}"
