from random import Random

import pytest

from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.games.lite import RULESET
from battles.games.lite.actions import Attack, Cast, Move
from tests.battles.games.lite.skirmish import Skirmish, at, facing, unit, wizard
from tests.benchmarks.lite_soak import play_battle


def decision(level, battle):
    return RULESET.bots[level](battle.game, battle.state, Random(1))


def test_random_armies_fight_to_the_end_and_use_every_spell():
    unused = set(SPELLS)
    for seed in range(100):
        unused -= play_battle(seed).keys()
        if not unused:
            break
    assert unused == set()


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_closes_to_range_and_attacks(level):
    battle = facing(unit(sugars_g=9), gap=15)
    battle.play(decision(level, battle))
    assert decision(level, battle) == Attack(0, 1)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_casts_with_its_spare_order(level):
    battle = facing(wizard("phosphorus")).play(Attack(0, 1), 1, 1)
    assert decision(level, battle) == Cast(0, "phosphorus", 1)


def test_hard_finishes_a_wounded_enemy_before_a_nearer_fresh_one():
    battle = Skirmish([(unit(sugars_g=6), at(10))], [(unit(), at(13)), (unit(), at(18))])
    assert decision("hard", battle.change(2, hp=2)) == Attack(0, 2)


def test_hard_takes_aim_before_it_shoots():
    battle = facing(wizard("vitamin_a", dice=3, sugars_g=12, sodium_mg=1))
    assert decision("hard", battle) == Cast(0, "vitamin_a", 0)


def test_hard_shoots_and_then_steps_out_of_reach():
    brute = unit(sugars_g=30, carbs_g=3, sodium_mg=3)
    battle = facing(theirs=brute, gap=4).play(Attack(0, 1), 1, 1)
    assert isinstance(move := decision("hard", battle), Move)
    assert battle.play(move)[0].gap_to(battle[1]) > 6
