import re

from armybuilder.paths import TEMPLATES
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from tests.armies import army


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
