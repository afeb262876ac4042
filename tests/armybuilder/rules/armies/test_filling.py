from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from armybuilder.rules.armies.filling import Supply, fill_army, split_bowl
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.shopping import shopping_list
from armybuilder.rules.armies.validation import ArmyError
from tests.armies import army, lump, squad


def supplies(**amounts):
    return [Supply(squad(name.replace("_", " ")), pieces) for name, pieces in amounts.items()]


def used(*armies):
    pieces = {}
    for purchase in (purchase for each in armies for purchase in shopping_list(each)):
        pieces[purchase.label.name] = pieces.get(purchase.label.name, 0) + purchase.pieces
    return pieces


# Whole grams under 25, so that a piece costs its weight however it is grouped.
piles = st.dictionaries(st.integers(5, 24), st.integers(1, 3), min_size=1, max_size=3)


def lumps(pile):
    return [Supply(squad(lump(grams, name=str(grams))), pieces) for grams, pieces in pile.items()]


def weight(pile, counts):
    return sum(grams * count for grams, count in zip(pile, counts, strict=True))


@given(pile=piles, limit=st.integers(24, 120))
def test_filling_gets_as_near_the_limit_as_trying_everything(pile, limit):
    totals = (weight(pile, counts) for counts in product(*(range(n + 1) for n in pile.values())))
    filled = roster_of(fill_army(army(limit=limit), lumps(pile)))
    assert (filled.cost, filled.problems) == (max(t for t in totals if t <= limit), ())
    assert all(pieces <= pile[int(name)] for name, pieces in used(filled.army).items())


@given(pile=piles, limit=st.integers(24, 80))
def test_splitting_finds_the_largest_tie_that_trying_everything_does(pile, limit):
    shares = ([(a, b) for a in range(n + 1) for b in range(n + 1 - a)] for n in pile.values())
    costs = ([weight(pile, side) for side in zip(*deal, strict=True)] for deal in product(*shares))
    best = max(first for first, second in costs if first == second <= limit)
    if not best:
        with pytest.raises(ArmyError, match="No two armies"):
            split_bowl(army(limit=limit), lumps(pile))
        return
    halves = split_bowl(army(limit=limit), lumps(pile))
    assert [(each.cost, each.problems) for each in map(roster_of, halves)] == [(best, ())] * 2
    assert all(pieces <= pile[int(name)] for name, pieces in used(*halves).items())


@pytest.mark.parametrize(("ruleset", "limit"), [("warmunchies", 250), ("lite", 1000)])
def test_a_full_bowl_makes_legal_armies_with_some_of_everything(ruleset, limit):
    bowl = supplies(Gummy_bear=200, Pretzel_twist=40, Rolo=30, Skittles=300)
    for made in (fill_army(army(ruleset=ruleset), bowl), *split_bowl(army(ruleset=ruleset), bowl)):
        assert (roster_of(made).cost, roster_of(made).problems) == (limit, ())
        assert len(used(made)) == 4


def test_a_full_serving_is_taken_when_only_its_discount_makes_it_fit():
    filled = fill_army(army(ruleset="lite", limit=114), supplies(Gummy_bear=14))
    assert used(filled) == {"Gummy bear": 14}


def test_snacks_of_another_faction_are_left_out():
    assert set(used(fill_army(army(faction="gummy"), supplies(Gummy_bear=30, Rolo=30)))) == {
        "Gummy bear"
    }


def test_squads_keep_their_name_and_rules_but_never_become_fences():
    bowl = [
        Supply(squad("Taffy", 1, "taffy", name="Glue"), 1),
        Supply(squad("Gummy worm", 1, "defensive_line"), 1),
    ]
    units = fill_army(army(), bowl).units
    assert [(unit.name, unit.rules) for unit in units] == [("Glue", ("taffy",)), ("", ())]


def test_no_army_is_given_more_than_forty_units():
    bowl = [Supply(squad(lump(26)), 200)]
    made = (fill_army(army(limit=1500), bowl), *split_bowl(army(limit=1500), bowl))
    assert [len(each.units) for each in made] == [40, 40, 40]


def test_a_pile_with_nothing_usable_says_so():
    with pytest.raises(ArmyError, match="None of these"):
        fill_army(army(), supplies(Gummy_bear=2, Whole_apple_pie=1))


def test_a_split_too_large_to_search_is_refused():
    with pytest.raises(ArmyError, match="2,500 g at most"):
        split_bowl(army(limit=100_000), supplies(Snickers_bar=5000))
