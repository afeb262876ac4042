"""What one viewer should not eat at a table.

A match knows nobody's diet, so all that it stores can be public. Cautions are worked out for each
viewer as they look, from the snacks that the battle froze and whatever has been learned since.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from armybuilder.models import Player, Snack
from armybuilder.rules.labels.allergens.diet import UNKNOWN, Allergens, Diet, allergens_of
from armybuilder.rules.labels.faction_guesses import is_alcoholic
from armybuilder.rules.labels.label import Label
from battles.boards import BOARDS
from battles.engine.events import Meal
from battles.models import Battle


class Cautions(NamedTuple):
    eaters: tuple[int | None, ...]  # The viewer's seats. A spectator is the audience, None.
    by_snack: dict[str, str]  # "Peanut cup": "Do not eat: contains peanuts".
    if_unknown: str  # For a snack with no label, such as a conjured one.

    def of(self, meal: Meal) -> str:
        """Empty if it goes to somebody else. Empty never means that it is safe."""
        if meal.eater not in self.eaters:
            return ""
        return self.by_snack.get(meal.snack, self.if_unknown if meal.allergens is None else "")

    def among(self, meals: Iterable[Meal]) -> "Cautions":
        """Only those for what the viewer was served."""
        return self._replace(
            by_snack={meal.snack: caution for meal in meals if (caution := self.of(meal))}
        )

    @property
    def groups(self) -> list[tuple[str, list[str]]]:
        """Each caution with its snacks, the merely unknown last."""
        snacks = defaultdict(list)
        for snack, caution in self.by_snack.items():
            snacks[caution].append(snack)
        return sorted(snacks.items(), key=lambda group: (group[0] == self.if_unknown, group[0]))


NO_CAUTIONS = Cautions((), {}, "")  # For a frame that serves the viewer nothing.


def is_served(battle: Battle, viewer: Player | None) -> bool:
    """Whether the latest move gives this viewer anything to eat."""
    meals = [event.meal for event in battle.latest.events if event.meal] if battle.number else []
    return any(meal.eater in _eaters(battle, viewer) for meal in meals)


def cautions_for(battle: Battle, viewer: Player | None) -> Cautions:
    """Of every army at the table: a player can be served their own snacks too."""
    diet = viewer.diet if viewer else Diet()
    labels = _snacks_at(battle)
    if diet.allergies:
        labels = Snack.objects.with_known_allergens(labels)
    # A meal names only its snack, so namesakes answer for one another.
    namesakes = defaultdict(list)
    for label in labels:
        namesakes[label.name].append(label)
    return Cautions(
        eaters=_eaters(battle, viewer),
        by_snack={
            name: caution for name, alike in namesakes.items() if (caution := _caution(diet, alike))
        },
        if_unknown=_in_words(diet.caution(Allergens())),
    )


def _eaters(battle: Battle, viewer: Player | None) -> tuple[int | None, ...]:
    return tuple(seat.number for seat in battle.seats_of(viewer)) or (None,)


def _snacks_at(battle: Battle) -> list[Label]:
    if battle.status == Battle.Status.LOBBY:
        entries = tuple(seat.typed_entry for seat in battle.seating if not seat.is_open)
    else:
        entries = battle.game.setup.entries
    return [label for entry in entries for label in BOARDS[battle.game_id].snacks(entry)]


def _caution(diet: Diet, labels: Sequence[Label]) -> str:
    reason = diet.caution(allergens_of(*labels)) if diet.allergies else ""
    if diet.alcohol or not any(map(is_alcoholic, labels)):
        return _in_words(reason)
    return "Do not drink: contains alcohol" + (f". {_in_words(reason)}" if reason else "")


def _in_words(reason: str) -> str:
    if reason == UNKNOWN:
        return f"Allergens {reason}"
    return f"Do not eat: {reason}" if reason else ""
