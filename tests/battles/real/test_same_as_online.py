"""Given the same distances and dice, a real table deals the same wounds and meals as online."""

import pytest
from msgspec.structs import replace

from armybuilder.rules.rulesets.lite.spells import SPELLS
from armybuilder.rules.rulesets.warmunchies.factions import UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.options import open_rules
from battles.games.warmunchies.special import RULES
from tests.battles.games.lite.skirmish import army, unit
from tests.battles.games.warmunchies import skirmish
from tests.battles.real import lite_mirror, warmunchies_mirror
from tests.battles.real.mirroring import meals

GENERAL = ["aircraft", "carrier", "dreaded_dust", "fruit_filled", "hover", "open_air", "sour"]
GENERAL += ["stack", "swarm", "assorted"]


def showcase(number, unique):
    """A squad for each rule of a unique faction's parent, and some of the general rules."""

    def squad(*rules):
        plain = skirmish.squad(2, 3, *rules, faction=unique.parent, squares=2)
        return replace(plain, snack=replace(plain.snack, maker=unique.id))

    empty = replace(skirmish.army(unique=unique.id), faction=unique.parent)
    own = [id for id in open_rules(squad().snack, empty) if id not in GENERAL]
    return replace(empty, units=tuple(map(squad, own + GENERAL[number::7])))


def test_warmunchies_with_every_special_rule_and_mission():
    armies = [showcase(*each) for each in enumerate(UNIQUE_FACTIONS.values())]
    setups = [skirmish.new_game(armies[n], armies[(n + 4) % 7]).setup for n in range(4)]
    mirrors = [warmunchies_mirror.mirror_battle(setup, seed) for seed, setup in enumerate(setups)]
    fielded = set().union(*map(warmunchies_mirror.rules_fielded, mirrors))
    assert set(RULES) - fielded == {"defensive_line"}  # It is terrain, and no unit's rule.
    assert len({mirror.state.objectives.mission for mirror in mirrors}) == 4
    assert all(meals(mirror.real_events) for mirror in mirrors)


@pytest.mark.parametrize(("seed", "spell"), list(enumerate(SPELLS)))
def test_lite_with_each_spell(seed, spell):
    spells = {spell: 6} | ({"iodine": 6} if spell == "vitamin_k" else {})
    stats = {"fat_g": 30, "carbs_g": 30, "trans_fat_g": 3, "fiber_g": 1, "sodium_mg": 20}
    armies = [
        army(*(unit(f"{side}{n}", pieces=2, hp=8, spells=spells, **stats) for n in range(3)))
        for side in "AB"
    ]

    def has_been_felt(mirror):
        return spell in lite_mirror.spells_that_worked(mirror) and mirror.state.round > 2

    assert spell in lite_mirror.spells_that_worked(
        lite_mirror.mirror_battle(tuple(armies), seed, until=has_been_felt)
    )
