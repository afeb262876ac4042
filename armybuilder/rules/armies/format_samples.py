"""Sample armies for any format, so that a bot can play whatever a player makes."""

from functools import lru_cache
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from armybuilder.rules.armies.army import OWN_COSTINGS, Army
from armybuilder.rules.armies.breaches import breaches_of
from armybuilder.rules.armies.filling import Supply, fill_army
from armybuilder.rules.armies.formats import Format, format_of, in_format
from armybuilder.rules.armies.labels import has_alcohol
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.samples import all_samples
from armybuilder.rules.armies.shopping import shopping_list
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.allergens.diet import Diet

_MOST_GROWTH = 4  # A sample that grew past this might not fit on the table.


def samples_for(format: Format, diet: Diet) -> dict[str, Army]:
    """By slug. One with alcohol is only for a player who has asked."""
    samples = _samples_for(format).items()
    return {slug: army for slug, army in samples if diet.alcohol or not has_alcohol(army)}


def samples_against(army: Army, diet: Diet) -> dict[str, Army]:
    """Those of its format. No sample has prices, so by price they match its size instead."""
    format = format_of(army)
    if format.costing == "price":
        size = max(1, roster_of(replace(army, costing=None)).cost)
        format = replace(format, costing=OWN_COSTINGS[army.ruleset], limit=size, currency="")
    return samples_for(format, diet)


def deal_samples(format: Format, seats: int, rng: Random) -> tuple[Army, ...]:
    """A different one for each seat, while there are enough. None has alcohol."""
    samples = [*samples_for(format, Diet()).values()]
    rng.shuffle(samples)
    return tuple(islice(cycle(samples), seats))


@lru_cache(maxsize=32)
def _samples_for(format: Format) -> dict[str, Army]:
    """Those built to the nearest limit in its costing, or else in the ruleset's own."""

    def distance(army: Army) -> tuple[bool, bool, int]:
        is_own = army.costing_id == OWN_COSTINGS[format.ruleset]
        return army.costing_id != format.costing, not is_own, abs(army.budget - format.limit)

    samples = {slug: army for slug, army in all_samples().items() if army.ruleset == format.ruleset}
    least = min(map(distance, samples.values()))
    nearest = {slug: army for slug, army in samples.items() if distance(army) == least}
    fitted = {slug: _fitted(army, format) for slug, army in nearest.items()}
    return {slug: army for slug, army in fitted.items() if army} or nearest


def _fitted(sample: Army, format: Format) -> Army | None:
    """Itself if it keeps the format; otherwise its snacks, in amounts that do."""
    army = in_format(sample, format)
    if not breaches_of(army, format):
        return army
    growth = min(2 + format.limit // max(1, roster_of(army).cost), _MOST_GROWTH)
    supplies = [Supply(each.squad, each.pieces * growth) for each in shopping_list(army)]
    try:
        return fill_army(army, supplies)
    except ArmyError:
        return None
