"""An attack's forecast, in words."""

from battles.games.warriors.forecast import Forecast
from battles.games.warriors.state import Attack, Piece


def preview(attack: Attack, target: Piece, forecast: Forecast) -> str:
    sentences = [f"Moves to {attack.via.name} first."] if attack.via else []
    name = f"the {target.role.name} on {target.square.name}"
    if not forecast.eaten:
        sentences.append(f"Wounds {name}.")
        sentences.append(
            "A second attack will eat it."
            if forecast.can_finish
            else "You have no attack left to finish it, so it will heal."
        )
    else:
        unless = ", unless a Medic saves it" if target.square in forecast.savable else ""
        sentences.append(f"Eats {name}{unless}.")
    if blasted := [piece for piece in forecast.eaten if piece.square != target.square]:
        victims = ", ".join(
            f"{'their' if it.seat == target.seat else 'your'} {it.role.name} on {it.square.name}"
            for it in blasted
        )
        aside = ", Medics aside" if forecast.savable - {target.square} else ""
        sentences.append(f"The blast takes {victims}{aside}.")
    return " ".join(sentences)
