import pytest

from armybuilder.rules.armies.advice import advice_for
from armybuilder.rules.armies.army import Army, HouseRules, Unit
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.labels.pantry import pantry_labels

PANTRY = {label.name: label for label in pantry_labels()}


def squad(snack, count=1, *rules):
    return Unit(count=count, snack=PANTRY[snack], rules=rules)


def advice(ruleset, units, mission="feast", limit=1):
    house_rules = HouseRules(mission=mission)
    return advice_for(
        roster_of(Army(ruleset=ruleset, limit=limit, house_rules=house_rules, units=tuple(units)))
    )


def test_a_unit_that_can_hurt_nothing_is_named_once():
    useless, armed = squad("Gummy bear", 1, "flexible_shooting"), squad("Gummy worm", 4)
    (line,) = advice("warmunchies", [useless, useless, armed])
    assert line.startswith("Gummy bear cannot hurt anything")
    (line,) = advice("lite", [squad("Vodka shot"), squad("Gummy bear", 14)])
    assert line.startswith("Vodka shot cannot hurt anything")


@pytest.mark.parametrize(
    ("ruleset", "mission", "lacking", "enough", "words"),
    [
        (
            "warmunchies",
            "hold",
            [squad("Gummy bear", 7)] * 3,
            [squad("Gummy bear", 7)] * 4,
            "more units",
        ),
        (
            "lite",
            "raid",
            [squad("Gummy bear", 14)] * 5,
            [squad("Potato chip", 9)] * 3,
            "fast enough",
        ),
        (
            "warmunchies",
            "chief",
            [squad("Gummy bear", 2)] * 9,
            [squad("Gummy bear", 7)] * 5,
            "bigger unit",
        ),
    ],
)
def test_an_army_is_told_what_it_lacks_for_its_mission(ruleset, mission, lacking, enough, words):
    (line,) = advice(ruleset, lacking, mission)
    assert words in line
    assert advice(ruleset, enough, mission) == []
    assert advice(ruleset, lacking, mission, limit=100_000) == []  # It is hardly begun.
