import pytest

from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.samples import all_samples, sample_armies
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.nutrients import MICRONUTRIENTS
from armybuilder.rules.rulesets.lite.spells import SPELLS
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS, UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.options import unique_faction_open_to
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from tests.armies import army, lump, snack, squad, vehicle

HARIBO = snack("Gummy bear", brand="Haribo")


@pytest.mark.parametrize(
    "legal",
    [
        army(squad(lump(10), 5), limit=50),
        army(squad(lump(200))),
        army(squad(lump(10), 10, "swarm")),
        army(squad("Gummy bear"), squad("Thin Mints")),
        army(squad(HARIBO), faction="gummy", unique_faction="haribo"),
        army(squad("Sugar-free gum", 1, "flexible_melee"), unique_faction="sugarfree"),
        army(squad("Thin Mints", 1, "tough")),
        army(squad("Gummy bear", 14), squad("Rolo"), ruleset="lite", faction="chips"),
    ],
)
def test_a_legal_army_has_no_problems(legal):
    assert roster_of(legal).problems == ()


@pytest.mark.parametrize(
    ("broken", "problem"),
    [
        (army(), "no units"),
        (army(squad(lump(10), 5), limit=49), "1 g over its limit of 49 g"),
        (army(squad(lump(211))), "limit of 250 g"),
        (army(squad("Whole apple pie"), ruleset="lite"), "limit of 1,000 kcal"),
        (army(squad("Gummy bear", 8)), "a squad may weigh 50 g, and this is 52.8 g"),
        (army(squad(lump(10), 11, "swarm")), "may weigh 100 g"),
        (army(vehicle(squad(lump(30)), squad(lump(21)))), "a vehicle may weigh 50 g"),
        (army(squad("Rolo"), faction="gummy"), "belongs to the Chocolate Kingdoms"),
        (army(squad("Gummy bear"), unique_faction="haribo"), "must be a gummy by Haribo"),
        (army(squad("Twizzlers cherry bite"), unique_faction="hershey"), "chocolate by Hershey"),
        (army(squad("Rolo", 1, "worm")), "Worm is only for the Gummy Empire"),
        (army(squad("Rolo", 1, "ridged")), "Ridged is only for the Pirates of Ruffel"),
        (army(squad("Sugar-free gum", 1, "flexible_melee")), "only for the Gummy Empire"),
        (army(squad("Gumdrop", 1, "flexible_melee", "flexible_shooting")), "not both"),
        (army(squad("Gummy worm", 2, "defensive_line")), "needs some other unit"),
        (army(squad("Rolo", 1, "breakaway")), "2 dice or more"),
        (army(squad("Kit Kat bar", 1, "breakaway", squares=9)), "cannot snap into 9"),
        (army(squad(Label(name="Mystery", serving_g=30))), "without the pieces in a serving"),
        (army(squad("Gummy bear", 15), ruleset="lite"), "one serving at most"),
    ],
)
def test_each_broken_rule_is_one_problem(broken, problem):
    (found,) = roster_of(broken).problems
    assert problem in found.text


def test_an_army_is_told_of_the_unique_faction_that_it_could_join():
    assert unique_faction_open_to(army(squad(HARIBO))).id == "haribo"
    assert unique_faction_open_to(army(squad(HARIBO), squad("Gummy worm"))) is None


def test_the_catalogue_has_a_spell_for_each_micronutrient():
    assert set(SPELLS) == {nutrient.id for nutrient in MICRONUTRIENTS}


def test_each_factions_rules_are_its_own():
    for faction in FACTIONS.values():
        assert all(SPECIAL_RULES[rule].faction == faction.id for rule in faction.rules)
    for unique in UNIQUE_FACTIONS.values():
        assert SPECIAL_RULES[unique.rule].unique_faction == unique.id


def test_there_is_a_sample_for_each_faction_and_three_for_lite():
    assert {sample.faction for sample in sample_armies("warmunchies").values()} == set(FACTIONS)
    assert len(sample_armies("lite")) == 3


@pytest.mark.parametrize("slug", all_samples())
def test_every_sample_is_legal(slug):
    assert roster_of(all_samples()[slug]).problems == ()
