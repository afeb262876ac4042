import re
from fractions import Fraction

from armybuilder.paths import TEMPLATES
from armybuilder.rules.armies.cards import cards_of
from armybuilder.rules.armies.filling import Supply, fill_army
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.previews import preview_of
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from tests.armies import army, lump, squad


class ByDice(Costing):
    id = "dice"
    unit = "points"

    def exact_cost(self, profile):
        return Fraction(3, 2) * profile.dice

    def exact_working(self, profile):
        return f"{profile.dice} dice × 1.5."


def test_another_costing_reaches_the_card_the_limit_the_preview_and_filling(monkeypatch):
    monkeypatch.setattr(type(ARMY_RULESETS["warmunchies"]), "costing", ByDice())
    three_dice = lump(15)
    roster = roster_of(army(squad(three_dice), limit=4))
    cost = cards_of(roster)[0].cost
    assert (cost.value, cost.detail) == ("5 points", "3 dice × 1.5. Rounded up: 5 points.")
    assert roster.total == "5 of 4 points"
    assert "over its limit of 4 points" in roster.problems[0].text
    assert "costs 4.5 points" in preview_of(three_dice, roster.army).figures
    filled = fill_army(army(limit=9), [Supply(squad(three_dice), 10)])
    assert [unit.count for unit in filled.units] == [2]


def test_a_ruleset_is_still_what_the_first_release_gave():
    from armybuilder.rules.army import RULESETS, Ruleset

    assert {
        "warmunchies": Ruleset("warmunchies", "Warmunchies", "g", 250),
        "lite": Ruleset("lite", "Warmunchies Lite", "kcal", 1000),
    } == RULESETS
    ruleset = roster_of(army(ruleset="lite")).ruleset
    assert ruleset is RULESETS["lite"]
    assert isinstance(ruleset, Ruleset)


def test_nothing_outside_a_ruleset_compares_its_id():
    root = TEMPLATES.parent
    comparison = re.compile(rf"""[=!]= *["'](?:{"|".join(ARMY_RULESETS)})["']""")
    patterns = (
        *("armybuilder/**/*.py", "templates/armybuilder/**/*.html"),
        *("battles/lab/*.py", "templates/battles/lab/*.html"),
    )
    files = [file for pattern in patterns for file in root.glob(pattern)]
    assert len(files) > 100
    assert [file.name for file in files if comparison.search(file.read_text())] == []
