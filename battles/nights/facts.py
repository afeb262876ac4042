"""What all of a night's battles add up to, for its Battle Facts."""

from collections import defaultdict

from msgspec import Struct

from battles.engine.aftermath import Helping, Plate
from battles.nights.models import Night
from battles.table.ending import Ending

SNACKS_NAMED = 3


class Facts(Struct, frozen=True):
    """Players go by their entrant's id, so that deleting one's data takes the name out."""

    battles: int  # Those that have a log. Paper keeps none.
    grams: float
    kcal: str
    most_eaten: list[Helping]
    by_luck: list[int]  # First is whoever did most damage beyond what the odds promised.


def facts_of(night: Night) -> Facts:
    eaten, battles = Plate(), 0
    luck: defaultdict[int, float] = defaultdict(float)
    for pairing in night.pairings:
        battle = pairing.battle
        if battle and not battle.is_called_off and (outcome := battle.position.outcome):
            ending = Ending(battle, outcome)
            battles += 1
            eaten.meals += ending.meals
            for seat, fortune in ending.fortunes:
                luck[pairing.sides[seat.number].pk] += fortune.luck
    by_luck = sorted(luck, key=luck.__getitem__, reverse=True)
    return Facts(battles, eaten.grams, eaten.kcal_in_words, eaten.helpings[:SNACKS_NAMED], by_luck)
