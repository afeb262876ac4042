"""Who gets what was killed."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import structs

from battles.engine.contract import AnyGame
from battles.engine.events import Event, Meal

Eater = Literal["me", "opponent", "audience", "referee"]


class EatingPreference(NamedTuple):
    feeds: Eater = "me"  # Who gets this seat's kills.
    # For a match that nobody else watches. The site leaves it empty, because who gets what would
    # give an allergy away, and warns each player in private instead.
    allergies: frozenset[str] = frozenset()

    def refusal(self, meal: Meal) -> str:
        """Why this diner must not be given a meal, if they must not."""
        if not self.allergies:
            return ""
        if meal.allergens is None:
            return "its allergens are unknown"
        return "of an allergy" if self.allergies.intersection(meal.allergens) else ""


def serve(game: AnyGame, diners: Sequence[EatingPreference], event: Event) -> Event:
    """The event, saying whom its meal goes to. It never tells anyone to eat."""
    if (meal := event.meal) is None:
        return event
    eater = meant_for(game, diners, meal)
    if eater is not None and diners[eater].refusal(meal):
        eater = None
    referee = diners[meal.killer].feeds == "referee"
    onlooker = "the referee" if referee else "the audience"
    name = onlooker if eater is None else game.setup.names[eater]
    meal = structs.replace(meal, eater=eater, referee=referee)
    return structs.replace(event, text=f"{event.text} It goes to {name}.", meal=meal)


def meant_for(game: AnyGame, diners: Sequence[EatingPreference], meal: Meal) -> int | None:
    """The seat that the killer chose to feed."""
    feeds = diners[meal.killer].feeds
    if feeds == "opponent":
        return game.opponents(meal.killer)[0]
    return meal.killer if feeds == "me" else None
