"""An attack's forecast, in words. There are no dice, so nothing is an average."""

from battles.engine.odds.chances import Chances
from battles.games.warriors.forecast import Forecast
from battles.games.warriors.state import Piece
from battles.games.warriors.telling import listed


def chances(target: Piece, forecast: Forecast) -> Chances:
    tag = f"−{forecast.damage}"
    if not forecast.eaten:
        return Chances("Takes two hits" if forecast.can_finish else "Only wounds it", tag=tag)
    if target.role.explodes:
        return Chances("It explodes", tag="Boom")
    savable = target.square in forecast.savable
    return Chances(f"Knocks it out{', unless a Medic saves it' if savable else ''}", tag="Hit")


def preview(target: Piece, forecast: Forecast) -> str:
    """For an attack that sets off a blast, or that comes to nothing."""
    name = f"the {target.role.name} on {target.square.name}"
    if forecast.eaten:
        unless = ", unless a Medic saves it" if target.square in forecast.savable else ""
        sentences = [f"Knocks out {name}{unless}."]
    else:
        sentences = [f"This only wounds {name}. With no second hit, it will heal."]
    if blasted := [piece for piece in forecast.eaten if piece.square != target.square]:
        victims = listed(
            [f"{'their' if it.seat == target.seat else 'your'} {it.role.name}" for it in blasted]
        )
        unless = ", unless Medics save them" if forecast.savable - {target.square} else ""
        sentences.append(f"It explodes, and takes {victims} too{unless}.")
    return " ".join(sentences)
