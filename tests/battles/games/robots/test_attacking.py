from collections import Counter
from itertools import product

import pytest

from battles.engine.contract import IllegalAction
from battles.engine.dice import ScriptedDice
from battles.engine.events import Luck, Mark
from battles.games.robots.state import Attack, EndTurn
from tests.battles.games.robots.tables import Fight, at, item, robot


def duel(firepower=13, armor=15, **rules):
    return Fight(robot(10, 10, firepower=firepower), robot(15, 10, armor=armor), **rules)


def test_a_d20_under_firepower_takes_a_d6_off_armor_and_costs_one_action():
    fight = duel(firepower=13)
    event, damage = fight.play(Attack(1), 12, 4)

    assert (fight.armor(1), fight.state.actions_left) == (11, 1)
    assert (event.kind, event.piece, event.target) == ("attack", "robot-0", "robot-1")
    assert (damage.kind, damage.piece, damage.amount) == ("damage", "robot-1", 4)
    assert damage.text == "Bolt loses 4 Armor, and has 11 left."
    assert [(pool.sides, pool.faces) for pool in event.pools] == [(20, (12,)), (6, (4,))]
    assert event.mark == Mark("attack", at(10, 10), at(15, 10))


@pytest.mark.parametrize("d20", [13, 20])
def test_firepower_itself_or_more_is_a_miss(d20):
    fight = duel(firepower=13)
    fight.play(Attack(1), d20)
    assert (fight.armor(1), fight.state.actions_left) == (15, 1)


def test_a_one_is_a_critical_hit_for_double_damage():
    fight = duel()
    event, _ = fight.play(Attack(1), 1, 5)
    assert (fight.armor(1), event.rule) == (5, "critical_hits")


def test_with_the_house_rule_off_a_one_is_a_plain_hit():
    fight = duel(critical_hits=False)
    event, _ = fight.play(Attack(1), 1, 5)
    assert (fight.armor(1), event.rule) == (10, "")


def test_critical_hits_are_on_by_default():
    assert duel().game.house_rules_type().critical_hits


def test_range_is_one_stick_from_edge_to_edge():
    fight = Fight(robot(10, 10), robot(18, 10), robot(1.99, 10))
    assert fight.state.targets() == [1]
    with pytest.raises(IllegalAction, match=r'Cog is 7\.1" away'):
        fight.play(Attack(2))
    fight.play(Attack(1), 2, 1)
    assert fight.armor(1) == 14


def test_any_opponent_in_range_can_be_attacked_whichever_way_it_lies():
    fight = Fight(robot(10, 10), robot(12, 10), robot(4, 10))
    fight.play(Attack(2), 2, 3)
    fight.play(Attack(1), 2, 1)
    assert (fight.armor(1), fight.armor(2)) == (14, 12)


@pytest.mark.parametrize(
    ("kind", "name"), [("pint", "pint"), ("cheese", "cheese shaker"), ("chili", "chili jar")]
)
def test_what_stands_on_the_table_blocks_sight(kind, name):
    fight = Fight(robot(10, 10), robot(17, 10), items=[item(kind, 13.5, 10)])
    assert fight.state.targets() == []
    with pytest.raises(IllegalAction, match=f"Bolt is hidden behind a {name}"):
        fight.play(Attack(1))


@pytest.mark.parametrize(("pint_y", "targets"), [(11.74, []), (11.76, [1])])
def test_sight_runs_from_centre_to_centre(pint_y, targets):
    fight = Fight(robot(10, 10), robot(17, 10), items=[item("pint", 13.5, pint_y)])
    assert fight.state.targets() == targets


def test_a_pint_behind_the_target_hides_nothing():
    assert duel(items=[item("pint", 18, 10)]).state.targets() == [1]


def test_robots_do_not_block_sight():
    fight = Fight(robot(10, 10), robot(13, 10), robot(16, 10))
    fight.play(Attack(2), 2, 6)
    assert fight.armor(2) == 9


@pytest.mark.parametrize("target", [0, 2, 3, -1, 10**30], ids=str)
def test_only_another_standing_robot_can_be_attacked(target):
    fight = Fight(robot(10, 10), robot(13, 10), robot(10, 13, armor=0))
    with pytest.raises(IllegalAction, match="another robot that is still standing"):
        fight.play(Attack(target))


def test_damage_never_changes_speed():
    fight = Fight(robot(10, 10), robot(15, 10, speed=8))
    fight.play(Attack(1), 1, 6)
    fight.play(EndTurn())
    assert (fight.armor(1), fight.state.robots[1].stats.speed) == (3, 8)
    assert fight.state.actions_left == 2


def test_odds_follow_from_the_rules():
    fight = duel(firepower=11, armor=6)
    odds = fight.game.odds(fight.state, 1)

    assert odds.damage.at_least(1) == pytest.approx(10 / 20)
    assert odds.damage.mean == pytest.approx(9 / 20 * 3.5 + 1 / 20 * 7)
    assert odds.kill_chance == pytest.approx(9 / 20 * 1 / 6 + 1 / 20 * 4 / 6)


@pytest.mark.parametrize("critical_hits", [True, False])
@pytest.mark.parametrize("firepower", [8, 13, 18])
def test_odds_agree_with_every_roll_that_the_engine_can_make(firepower, critical_hits):
    fight = duel(firepower, critical_hits=critical_hits)
    damage = Counter(
        15 - fight.game.apply(fight.state, Attack(1), ScriptedDice(faces))[0].robots[1].armor
        for faces in product(range(1, 21), range(1, 7))
    )
    expected = {amount: count / 120 for amount, count in damage.items()}
    assert fight.game.odds(fight.state, 1).damage.chances == pytest.approx(expected)


def test_luck_sets_the_roll_against_its_expectation_however_little_armor_was_left():
    attack, *_ = duel(firepower=11, armor=2).play(Attack(1), 3, 6)
    assert attack.luck == Luck(0, pytest.approx(1.925), 6)
