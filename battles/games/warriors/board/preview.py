"""An attack's forecast, in words. There are no dice, so nothing is an average."""

from battles.engine.odds.chances import Chances
from battles.games.warriors.forecast import Forecast
from battles.games.warriors.state import Piece
from battles.games.warriors.telling import listed


def chances(target: Piece, forecast: Forecast) -> Chances:
    if not forecast.eaten:
        words = "Takes two hits" if forecast.can_finish else "Only wounds it"
        return Chances(words, tag=f"−{forecast.damage}")
    if target.role.explodes:
        return Chances("It explodes", tag="Boom")
    savable = target.square in forecast.savable
    return Chances("A Medic may save it" if savable else "Knocks it out", tag="Hit")


def preview(target: Piece, forecast: Forecast) -> str:
    name = f"the {target.role.name} on {target.square.name}"
    if forecast.eaten:
        unless = ", unless a Medic saves it" if target.square in forecast.savable else ""
        sentences = [f"Knocks out {name}{unless}."]
    elif forecast.can_finish:
        sentences = [f"Wounds {name}. A second hit knocks it out."]
    else:
        sentences = [f"Wounds {name}, but you have no attack left to finish it, so it will heal."]
    if blasted := [piece for piece in forecast.eaten if piece.square != target.square]:
        victims = listed(
            [f"{'their' if it.seat == target.seat else 'your'} {it.role.name}" for it in blasted]
        )
        unless = ", unless Medics save them" if forecast.savable - {target.square} else ""
        sentences.append(f"It explodes, and takes {victims} too{unless}.")
    return " ".join(sentences)
