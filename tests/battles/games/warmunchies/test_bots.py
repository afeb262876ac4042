from random import Random

import pytest

from battles.games.warmunchies import RULESET
from battles.games.warmunchies.actions import (
    Answer,
    Charge,
    Disembark,
    Embark,
    EndPhase,
    Flee,
    StrikeBack,
)
from tests.battles.games.warmunchies.skirmish import FIGHT, Skirmish, facing, fight, squad


def choice(level, skirmish):
    return RULESET.bots[level](skirmish.game, skirmish.state, Random(0))


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_charges_a_weaker_enemy_in_reach(level):
    assert choice(level, facing(squad(9, 1), squad(3, 1), 5, phase="move")) == Charge(0, 1)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_rides_while_the_enemy_is_far_and_gets_out_when_it_is_near(level):
    bus = (squad(1, 8, "carrier"), 10, 12)
    far = Skirmish([bus, (squad(2, 1), 8, 12)], [(squad(1, 1), 30, 12)])
    near = Skirmish([bus, (squad(2, 1),)], [(squad(1, 1), 16, 12)]).aboard(1, 0)
    assert choice(level, far) == Embark(1, 0)
    assert isinstance(choice(level, near), Disembark)


def test_easy_flees_only_a_much_stronger_attacker():
    assert isinstance(choice("easy", facing(squad(4, 1), squad(2, 1)).play(FIGHT, *[1] * 6)), Flee)
    assert choice("easy", facing(squad(2, 1), squad(2, 1)).play(FIGHT, *[1] * 4)) == StrikeBack()


def test_hard_shoots_the_target_with_the_better_odds_though_it_is_farther():
    theirs = [(squad(6, 1, "tough", "tofu"), 9, 12), (squad(6, 1, "hover"), 4, 18)]
    assert choice("hard", Skirmish([(squad(1, 8), 4, 12)], theirs, phase="shoot")) == fight(0, 2)


def test_hard_makes_no_attack_that_would_cost_it_more_than_the_enemy():
    assert choice("hard", facing(squad(2, 1), squad(10, 1))) == EndPhase()
    assert (
        choice("hard", facing(squad(1, 2), squad(1, 9), 3, unique=(None, "budweiser")))
        == EndPhase()
    )


def test_hard_burns_energy_only_when_it_pays():
    bar = squad(1, 9, "energy_filled")
    assert choice("hard", facing(bar, squad(9, 1)).play(FIGHT)) == Answer(True)
    assert choice("hard", facing(bar, squad(1, 1)).play(FIGHT)) == Answer(False)
