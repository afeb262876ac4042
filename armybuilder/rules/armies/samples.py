"""The ready-made armies in fixtures/armies/. This module needs no Django."""

from functools import cache

from armybuilder.paths import FIXTURES
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.army_file import read_army
from armybuilder.rules.armies.labels import has_alcohol
from armybuilder.rules.labels.allergens.diet import Diet
from armybuilder.rules.rulesets.registry import ARMY_RULESETS


@cache
def sample_armies(ruleset: str) -> dict[str, Army]:
    """A ruleset's samples by slug. No two rulesets share a slug."""
    files = sorted((FIXTURES / "armies" / ruleset).glob("*.json"))
    return {file.stem: read_army(file.read_bytes()) for file in files}


def all_samples() -> dict[str, Army]:
    return {
        slug: army for ruleset in ARMY_RULESETS for slug, army in sample_armies(ruleset).items()
    }


def offered_samples(diet: Diet, ruleset: str | None = None) -> dict[str, Army]:
    """Those to list or to deal out. One with alcohol is only for a player who has asked."""
    samples = sample_armies(ruleset) if ruleset else all_samples()
    return {slug: army for slug, army in samples.items() if diet.alcohol or not has_alcohol(army)}
