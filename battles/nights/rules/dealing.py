"""Fair armies from one bowl, for any number of players."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from random import Random

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.filling import Supply, fill_army
from armybuilder.rules.armies.format_samples import samples_for
from armybuilder.rules.armies.formats import Format, in_format
from armybuilder.rules.armies.roster import profile_of, roster_of
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.allergens.diet import Diet
from armybuilder.rules.labels.label import Label
from armybuilder.rules.limits import MAX_PILE_PIECES
from armybuilder.rules.rulesets.squads import new_squad, pieces_each
from armybuilder.rules.wording import counted
from battles.nights.rules.limits import NightError
from battles.nights.rules.shelf import diet_breaches

FAIR = Fraction(95, 100)  # The least that the weakest army may cost, against the strongest.

_Hand = tuple[int, ...]  # Pieces of each snack.


def deal_bowl(empty: Army, bowl: Sequence[Supply], players: int) -> list[Army]:
    """Everybody gets the same army, unless dealing the odd pieces too makes larger fair ones."""

    @cache
    def filled(hand: _Hand, limit: int) -> tuple[Army, int]:
        supplies = [Supply(each.squad, pieces) for each, pieces in zip(bowl, hand, strict=True)]
        return army_within(limit, empty, supplies)

    same, same_cost = filled(tuple(pieces // players for _, pieces in bowl), empty.budget)
    if same_cost < FAIR * empty.budget:
        hands = _hands(empty, bowl, players)
        limit = empty.budget
        # Cutting the stronger hands down to the weakest may leave one of them the weakest.
        while (least := min(filled(hand, limit)[1] for hand in hands)) > same_cost:
            if least >= FAIR * max(filled(hand, limit)[1] for hand in hands):
                return [filled(hand, limit)[0] for hand in hands]
            limit = least
    if not same.units:
        raise NightError(
            f"That does not make fair armies for {counted(players, 'player')}. "
            "Add more, or something in small pieces."
        )
    return [same] * players


def _hands(empty: Army, bowl: Sequence[Supply], players: int) -> list[_Hand]:
    """Equal shares, and then each odd piece, dearest first, to whoever has had least of them."""
    singles = [replace(squad, count=1) for squad, _ in bowl]
    costs = [profile_of(single, empty).cost for single in singles]
    hands, extra = [[0] * len(bowl) for _ in range(players)], [0] * players
    for n in sorted(range(len(bowl)), key=costs.__getitem__, reverse=True):
        each = pieces_each(singles[n], empty)
        share, odd = divmod(bowl[n].pieces // each, players)
        for hand in hands:
            hand[n] = share * each
        for _ in range(odd):
            poorest = extra.index(min(extra))
            hands[poorest][n] += each
            extra[poorest] += costs[n]
    return [tuple(hand) for hand in hands]


def army_within(limit: int, empty: Army, supplies: Sequence[Supply]) -> tuple[Army, int]:
    """The largest army up to a limit below its own, with its cost. It may have no units."""
    try:
        army = replace(fill_army(replace(empty, limit=limit), supplies), limit=empty.limit)
    except ArmyError:
        return empty, 0
    return army, roster_of(army).cost


def plenty_of(labels: Sequence[Label], empty: Army) -> list[Supply]:
    return [Supply(new_squad(label, empty), MAX_PILE_PIECES) for label in labels]


def samples_to_deal(format: Format, diet: Diet, rng: Random) -> list[Army]:
    """For a night with no shelf: those that break the diet least, in a random order."""
    samples = [in_format(army, format) for army in samples_for(format, Diet()).values()]
    fewest = min(len(diet_breaches(army, diet)) for army in samples)
    best = [army for army in samples if len(diet_breaches(army, diet)) == fewest]
    return rng.sample(best, len(best))
