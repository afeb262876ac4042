from random import Random

import pytest

from battles.engine.selfplay import play_out
from battles.games.robots import RULESET
from battles.games.robots.state import Attack, Move
from battles.games.robots.table import between_bases, has_shot
from tests.battles.games.robots.tables import Fight, item, robot


def decide(level, fight):
    return RULESET.bots[level](fight.game, fight.state, Random(0))


def take_turn(level, fight):
    """The kinds of action played, with every shot a miss."""
    seat, played = fight.state.seat, []
    while fight.state.seat == seat:
        action = decide(level, fight)
        fight.play(action, *[20] * isinstance(action, Attack))
        played.append(type(action))
    return played


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_finishes_off_the_weaker_target(level):
    fight = Fight(robot(10, 10), robot(13, 10), robot(10, 15, armor=2))
    assert decide(level, fight) == Attack(2)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_steps_round_a_pint_to_get_its_shot(level):
    fight = Fight(robot(10, 10), robot(16, 10, armor=2), items=[item("pint", 13, 11)])
    assert take_turn(level, fight) == [Move, Attack]


def test_hard_fires_and_falls_back_where_a_slow_robot_cannot_answer():
    fight = Fight(robot(18, 12, speed=9), robot(11, 12, speed=1))
    assert take_turn("hard", fight) == [Attack, Attack, Move]
    assert fight.state.targets() == []


def test_hard_takes_cover_when_it_is_too_close_to_get_out_of_range():
    fight = Fight(robot(16, 9, speed=9), robot(14, 9, speed=1), items=[item("pint", 16, 11.4)])
    take_turn("hard", fight)
    assert not has_shot(fight.state.items, fight.state.position(1), fight.state.position(0))


def test_hard_does_not_walk_into_range_with_no_action_left_to_shoot():
    fight = Fight(robot(10, 12, speed=1), robot(20, 12, speed=1))
    take_turn("hard", fight)
    assert between_bases(fight.state.position(0), fight.state.position(1)) > 700


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_beats_random_play(level):
    wins = 0
    for seed in range(10):
        game = RULESET.game(RULESET.sample_setup(Random(seed)))
        outcome = play_out(game, [RULESET.bots[level], RULESET.bots["random"]], seed).outcome
        wins += outcome.winners == (0,)
    assert wins >= 9


def test_six_bots_fight_to_the_last_robot():
    game = RULESET.game(RULESET.sample_setup(Random(0), 6))
    played = play_out(game, [RULESET.bots["easy"], RULESET.bots["hard"]] * 3, 0)
    assert sum(event.rule == "destroyed" for event in played.events) == 5
