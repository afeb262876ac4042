"""The ready-made armies in fixtures/armies/. This module needs no Django."""

from functools import cache
from pathlib import Path

from armybuilder.paths import FIXTURES
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.army_file import read_army
from armybuilder.rules.armies.labels import has_alcohol
from armybuilder.rules.labels.allergens.diet import Diet
from armybuilder.rules.rulesets.registry import ARMY_RULESETS


@cache
def sample_armies(ruleset: str) -> dict[str, Army]:
    """A ruleset's samples for the original rules, by slug. No two samples share a slug."""
    return _armies_in(FIXTURES / "armies" / ruleset)


@cache
def club_samples(ruleset: str) -> dict[str, Army]:
    """One for each faction in the Club format, and one in Snack size."""
    return _armies_in(FIXTURES / "armies" / ruleset / "club")


def _armies_in(folder: Path) -> dict[str, Army]:
    return {file.stem: read_army(file.read_bytes()) for file in sorted(folder.glob("*.json"))}


def all_samples() -> dict[str, Army]:
    return {
        slug: army
        for samples in (sample_armies, club_samples)
        for ruleset in ARMY_RULESETS
        for slug, army in samples(ruleset).items()
    }


def offered_samples(diet: Diet, ruleset: str | None = None) -> dict[str, Army]:
    """Those to list or to deal out. One with alcohol is only for a player who has asked."""
    samples = sample_armies(ruleset) if ruleset else all_samples()
    return {slug: army for slug, army in samples.items() if diet.alcohol or not has_alcohol(army)}
