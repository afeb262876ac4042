"""What a night's shelf and diet say of a snack, and of a list."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.labels import labels_in, relabelled
from armybuilder.rules.labels.allergens.diet import UNKNOWN, Diet, allergens_of
from armybuilder.rules.labels.corrections import is_same_snack
from armybuilder.rules.labels.faction_guesses import is_alcoholic
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.prices import has_price
from battles.nights.rules.limits import PLAYERS_LISTED_TOGETHER


def one_diet(ruled_out: Iterable[str], allergies: Iterable[Iterable[str]], alcohol: bool) -> Diet:
    """Only the whole is kept, so nothing that is worked out from it can say whose."""
    return Diet(frozenset(ruled_out).union(*allergies), alcohol)


def players_listed(joined: int, *, has_begun: bool) -> int:
    """How many of the first to join have their allergies in the list that the night shows.

    One by one, each would be seen to be the newcomer's. Once there is eating, none can wait.
    """
    return joined if has_begun else joined - joined % PLAYERS_LISTED_TOGETHER


def why_ruled_out(label: Label, diet: Diet) -> str:
    """All of its allergens, so as not to single out somebody's. Empty never means it is safe."""
    if diet.avoids(allergens := allergens_of(label)):
        return allergens.listed
    return "contains alcohol" if is_alcoholic(label) and not diet.alcohol else ""


def is_unknown(label: Label, diet: Diet) -> bool:
    """Whether somebody must read the pack. A first allergy in the diet does not change that."""
    allergens = allergens_of(label)
    return not allergens.is_complete and not diet.avoids(allergens)


def on_shelf(label: Label, shelf: Sequence[Label]) -> Label | None:
    return next((each for each in shelf if is_same_snack(each, label)), None)


def at_shelf_prices(army: Army, shelf: Sequence[Label], currency: str) -> Army:
    """What the night paid for a pack counts, and not what the army's builder did."""
    priced = [label for label in shelf if has_price(label)]
    if not any(on_shelf(label, priced) for label in labels_in(army)):
        return army
    keeps_own = army.currency in ("", currency)

    def repriced(label: Label) -> Label:
        if stocked := on_shelf(label, priced):
            return replace(label, pack_g=stocked.pack_g, pack_price=stocked.pack_price)
        return label if keeps_own else replace(label, pack_g=None, pack_price=None)

    return relabelled(replace(army, currency=currency), map(repriced, labels_in(army)))


def diet_breaches(army: Army, diet: Diet) -> list[str]:
    reasons = ((label.name, why_ruled_out(label, diet)) for label in labels_in(army))
    return [f"Ruled out tonight: {name} ({why})." for name, why in dict.fromkeys(reasons) if why]


def shelf_breaches(army: Army, shelf: Sequence[Label]) -> list[str]:
    """A night with an empty shelf lets everybody bring their own."""
    missing = _names(label for label in labels_in(army) if not on_shelf(label, shelf))
    return [f"Not on the shelf: {missing}."] if shelf and missing else []


def packs_to_check(labels: Iterable[Label], diet: Diet) -> str:
    names = _names(label for label in labels if is_unknown(label, diet))
    return names and f"Allergens {UNKNOWN} of {names}."


def _names(labels: Iterable[Label]) -> str:
    return ", ".join(dict.fromkeys(label.name for label in labels))
