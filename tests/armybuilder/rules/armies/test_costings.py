"""The four costings, packs, and filling an army under each."""

import json

import pytest
from msgspec.structs import replace

from armybuilder.rules.armies.army import Caps
from armybuilder.rules.armies.army_file import read_army, write_army
from armybuilder.rules.armies.cards import cards_of
from armybuilder.rules.armies.filling import Supply, fill_army, split_bowl, why_left_out
from armybuilder.rules.armies.packs import with_known_prices, with_pack
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.shopping import bill_for, shopping_list
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.prices import Price
from tests.armies import army, lump, snack, squad

RULESETS = ["warmunchies", "lite"]
PLAIN = lump(30, name="Fudge", per_100g={"kcal": 400, "sugars_g": 50})
FUDGE = replace(PLAIN, serving_g=300, pieces_per_serving=10, pack_g=200, pack_price=199)


def by_price(*units, **fields):
    return army(*units, **{"costing": "price", "currency": "$", **fields})


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("costing", "cost", "working"),
    [
        ("grams", 35, "30 g + 1 × 5"),
        ("calories", 120, "120 kcal"),
        ("price", 30, "30 g ÷ 200 g a pack × $1.99 = $0.2985. Rounded up: $0.30."),
    ],
)
def test_a_card_shows_how_its_cost_comes_about(ruleset, costing, cost, working):
    roster = roster_of(by_price(squad(FUDGE), ruleset=ruleset, costing=costing))
    assert roster.cost == cost
    assert working in cards_of(roster)[0].cost.detail


@pytest.mark.parametrize("ruleset", RULESETS)
def test_points_have_a_limit_of_250_and_bring_parry(ruleset):
    by_points = army(ruleset=ruleset, costing="points")
    assert (by_points.budget, by_points.has_parry, army().has_parry) == (250, True, False)


def test_a_snack_with_no_price_asks_for_one():
    (problem,) = roster_of(by_price(squad(PLAIN))).problems
    assert problem.text == "Fudge: it cannot be priced without the weight and price of a pack."


def test_the_shop_sells_whole_packs_for_the_army_and_not_for_each_unit():
    bill = bill_for(by_price(*[squad(FUDGE)] * 7, squad("Rolo")))
    assert bill.lines == [("Fudge", "2 packs of 200 g, $3.98")]
    assert bill.total == "2 packs, $3.98, and 1 snack with no price"


def test_a_pack_prices_every_unit_of_its_snack_in_one_currency():
    unpriced = by_price(squad(PLAIN), squad("Rolo"), squad(PLAIN), currency="")
    priced = with_pack(unpriced, PLAIN, 100, Price(200, "€"))
    assert [unit.cost for unit in roster_of(priced).units] == [60, 0, 60]
    with pytest.raises(ArmyError, match=r"priced in €, not \$"):
        with_pack(priced, snack("Rolo"), 50, Price(100, "$"))


def test_a_price_is_remembered_only_in_the_same_currency():
    euros = with_pack(by_price(squad(PLAIN), currency=""), PLAIN, 100, Price(200, "€"))
    assert with_known_prices(by_price(squad(PLAIN), currency=""), [euros]) == euros
    assert with_known_prices(by_price(squad(PLAIN)), [euros]) == by_price(squad(PLAIN))


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("costing", ["grams", "calories", "price", "points"])
def test_fill_and_split_are_legal_in_every_costing(ruleset, costing):
    packs = {"pack_g": 150, "pack_price": 249}
    bowl = [Supply(squad(snack(name, **packs)), 30) for name in ("Gummy worm", "Rolo")]
    empty = by_price(ruleset=ruleset, costing=costing, limit=100, caps=Caps(copies=2))
    filled, first, second = map(roster_of, [fill_army(empty, bowl), *split_bowl(empty, bowl)])
    assert filled.problems == first.problems == second.problems == ()
    assert 0 < first.cost == second.cost <= filled.cost <= 100


def test_a_bowl_is_split_in_a_currency_of_many_cents():
    bowl = [Supply(squad(replace(FUDGE, pack_price=40_000)), 21)]  # ¥60 a piece.
    halves = split_bowl(by_price(currency="¥", limit=50_000), bowl)
    assert [roster_of(half).cost for half in halves] == [48_000, 48_000]
    assert [shopping_list(half)[0].pieces for half in halves] == [8, 8]


def test_filling_says_why_it_takes_none_of_a_free_snack():
    assert "costs nothing" in why_left_out(squad(replace(FUDGE, pack_price=0)), by_price())


def file_with(snack=None, **keys):
    unit = {"count": 1, "snack": {"name": "Fudge", **(snack or {})}}
    return json.dumps({"format": 1, "ruleset": "lite", "units": [unit], **keys}).encode()


def test_a_file_is_read_as_people_write_it_and_written_back_whole():
    typed = file_with(
        {"pack_g": "200,5", "pack_price": "199"},
        costing=" Price",
        currency="eur",
        limit=300,
        caps={"copies": 2},
        house_rules={"Mission": "RAID", "parry": "true", "spices": True},
    )
    read = read_army(typed)
    assert (read.costing, read.currency, read.house_rules.mission) == ("price", "€", "raid")
    assert (read.units[0].label.pack_g, read.units[0].label.pack_price) == (200.5, 199)
    assert read_army(write_army(read)) == read


def test_an_army_under_the_original_rules_is_written_as_it_always_was():
    written = json.loads(write_army(army(squad(PLAIN))))
    keys = {"format", "name", "ruleset", "limit", "faction", "unique_faction", "units"}
    assert written.pop("house_rules") == {"grams_per_die": 5}
    assert set(written) == keys


@pytest.mark.parametrize(
    ("file", "refusal"),
    [
        (file_with(costing="beans"), "no costing called 'beans'. Choose from grams, calories"),
        (file_with(house_rules={"mission": "siege"}), "no mission called 'siege'"),
        (file_with(house_rules={"spices": "mace"}), "spices is true or false, not 'mace'"),
        (file_with(currency="doubloons"), "no currency called 'doubloons'"),
        (file_with({"pack_g": 100, "pack_price": -1}), r"price of Fudge \(pack_price"),
        (file_with({"pack_g": 100, "pack_price": 1.99}), "pack_price"),
        (file_with({"pack_g": 0, "pack_price": 199}), "pack_g"),
    ],
)
def test_a_file_is_refused_by_name(file, refusal):
    with pytest.raises(ArmyError, match=refusal):
        read_army(file)
