"""Dealing, shopping and checking lists, in the original format: 250 g an army."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from armybuilder.rules.armies.army import Unit
from armybuilder.rules.armies.filling import Supply
from armybuilder.rules.armies.formats import built_in_formats, empty_army
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.shopping import shopping_list
from armybuilder.rules.labels.allergens.diet import Diet
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.rulesets.previews import need_of
from armybuilder.rules.rulesets.squads import new_squad
from battles.nights.rules import shelf
from battles.nights.rules.dealing import deal_bowl
from battles.nights.rules.limits import NightError
from battles.nights.rules.shopping import plan_shopping
from tests.battles.nights.snacks import CHEW, DROP, NUT, snack

EMPTY = empty_army(built_in_formats("warmunchies")["original"])


def army_of(*amounts):
    return replace(EMPTY, units=tuple(Unit(snack=label, count=n) for label, n in amounts))


def dealt(players, *amounts, empty=EMPTY):
    return deal_bowl(empty, [Supply(new_squad(label, empty), n) for label, n in amounts], players)


def costs(armies):
    return [roster_of(army).cost for army in armies]


def test_a_full_bowl_gives_everybody_the_same_full_army():
    armies = dealt(7, (DROP, 400), (CHEW, 200))
    assert costs(armies) == [250] * 7
    assert all(army == armies[0] for army in armies)


def test_snacks_that_do_not_go_round_are_still_dealt():
    assert costs(dealt(5, (snack("Bar", 20), 3), (CHEW, 4))) == [20] * 5


def test_a_bowl_that_cannot_be_fair_is_refused():
    with pytest.raises(NightError, match="fair armies for 4 players"):
        dealt(4, (CHEW, 3))


@settings(max_examples=12)
@given(st.data(), st.sampled_from(["warmunchies", "lite"]), st.integers(1, 30))
def test_dealt_armies_are_legal_fair_and_in_the_bowl(data, ruleset, players):
    empty = empty_army(data.draw(st.sampled_from([*built_in_formats(ruleset).values()])))
    labels = [label for label in pantry_labels()[:40] if not need_of(label, empty)]
    amounts = data.draw(
        st.dictionaries(st.sampled_from(range(len(labels))), st.integers(0, 99), max_size=4)
    )
    bowl = [(DROP, 5 * players), *((labels[n], pieces) for n, pieces in amounts.items())]
    armies = dealt(players, *bowl, empty=empty)

    used = Counter()
    for purchase in (each for army in armies for each in shopping_list(army)):
        used[purchase.label.name] += purchase.pieces
    assert len(armies) == players
    assert used <= Counter({label.name: pieces for label, pieces in bowl})
    assert min(costs(armies)) >= 0.95 * max(costs(armies))
    assert not any(roster_of(army).problems for army in armies)


def bought(plan):
    return [(each.label.name, each.pieces, each.packs) for each in plan.purchases]


def test_each_round_is_restocked_and_packs_are_rounded_up_once():
    lists = [army_of((replace(DROP, pack_price=999), 3), (NUT, 2)), army_of((DROP, 4))]
    plan = plan_shopping(EMPTY, [DROP], lists=lists, others=0, rounds=3)
    assert bought(plan) == [("Fruit drop", 21, 2), ("Cluster", 6, 0)]
    assert plan.price == 200


@pytest.mark.parametrize(
    ("budget", "grams", "price", "full_price"),
    [
        (None, 250, 6000, None),
        (6000, 250, 6000, None),
        (3050, 125, 3000, 6000),
        (50, 250, 6000, None),  # It buys no pack at all.
    ],
)
def test_armies_shrink_to_the_budget(budget, grams, price, full_price):
    plan = plan_shopping(EMPTY, [DROP], lists=[], others=8, rounds=3, budget=budget)
    assert (plan.cost, plan.price, plan.full_price) == (grams, price, full_price)


def test_a_budget_buys_no_snack_whose_price_is_unknown():
    plan = plan_shopping(EMPTY, [NUT, CHEW], lists=[], others=2, rounds=1, budget=1000)
    assert bought(plan) == [("Chew", 50, 1)]


def test_a_list_is_checked_against_the_shelf_and_the_diet():
    trace, unknown = snack("Wafer", 5, traces=("milk",)), snack("Thing", 5, allergens=None)
    army = army_of((DROP, 1), (NUT, 1), (trace, 1), (unknown, 1))
    diet = shelf.one_diet(["milk"], [["peanuts"], []], alcohol=False)
    assert shelf.diet_breaches(army, diet) == [
        "Ruled out tonight: Cluster (contains peanuts).",
        "Ruled out tonight: Wafer (may contain milk).",
    ]
    for any_diet in (diet, Diet()):
        assert shelf.packs_to_check([DROP, unknown], any_diet).endswith("the pack of Thing.")
    both = snack("Bar", 5, allergens=("peanuts", "eggs"))
    assert "eggs" in shelf.why_ruled_out(both, diet)  # Which of them rules it out is not said.
    assert shelf.shelf_breaches(army, [DROP, NUT]) == ["Not on the shelf: Wafer, Thing."]
    assert shelf.shelf_breaches(army, []) == shelf.diet_breaches(army, Diet()) == []


def test_the_shelfs_prices_replace_a_players_own():
    own = replace(army_of((replace(DROP, pack_price=1), 1), (CHEW, 1)), currency="$")
    priced = shelf.at_shelf_prices(own, [DROP], "€")
    assert [unit.label.pack_price for unit in priced.units] == [100, None]
    assert priced.currency == "€"
