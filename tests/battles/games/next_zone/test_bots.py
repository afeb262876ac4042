from random import Random

import pytest

from battles.engine.selfplay import play_out
from battles.games.next_zone import RULESET
from battles.games.next_zone.state import (
    ATTACKER,
    CHAMPION,
    DEFENDER,
    HEALER,
    Attack,
    Heal,
    Move,
    Use,
)
from tests.battles.games.next_zone.table import GUARD_1, Table, new_game, tile

both_levels = pytest.mark.parametrize("level", ["easy", "hard"])


def choice(level, table):
    return RULESET.bots[level](table.game, table.state, Random(1))


def wins(level, against, games):
    """Of `games` as the pair, and as many as the defender."""
    bot, other = RULESET.bots[level], RULESET.bots[against]
    return sum(
        seat in play_out(new_game(), bots, seed).outcome.winners
        for seed in range(games)
        for seat, bots in [(ATTACKER, [bot, bot, other]), (DEFENDER, [other, other, bot])]
    )


def test_easy_beats_random_from_either_side():
    assert wins("easy", "random", games=10) >= 16


def test_hard_beats_easy_from_either_side():
    assert wins("hard", "easy", games=3) >= 5


@pytest.mark.parametrize(
    "house", [{"map": "maze"}, {"engagement": False}, {"guards": 1, "resources": 1}], ids=str
)
@both_levels
def test_a_bot_plays_to_the_end_under_any_house_rules(level, house):
    assert play_out(new_game(**house), [RULESET.bots[level]] * 3, 1).outcome.winners


@both_levels
def test_a_bot_steps_into_the_next_zone_to_win_rather_than_fight(level):
    table = Table(".C .A .  n  nH", roll=2, hp={CHAMPION: 1})
    assert choice(level, table) == Move(ATTACKER, tile("D1"))


@both_levels
def test_a_bot_defender_kills_the_last_hero(level):
    table = Table("sA .H .C .  n", seat=DEFENDER, roll=6, hp={ATTACKER: 0})
    assert choice(level, table) == Attack(CHAMPION, HEALER)


@both_levels
def test_a_bot_healer_keeps_a_fighting_attacker_alive(level):
    table = Table("s  .H .A .C n", seat=HEALER, roll=6, hp={ATTACKER: 1})
    assert choice(level, table) == Heal()


def test_hard_uses_butter_to_win():
    table = Table(".A .C n  nH", roll=2, inventory=("candy_shell", "butter"))
    assert choice("hard", table) == Use("butter")


def test_hard_rolls_again_when_only_a_higher_roll_wins():
    table = Table(".C .  .  .  .  .  .A .  n  nH", roll=1, inventory=("fortune_cookie",))
    assert choice("hard", table) == Use("fortune_cookie")


def test_hard_keeps_an_item_that_would_change_nothing():
    table = Table("sA sH .  .  .  .  .  .  .  .  nC", roll=6, inventory=("butter",))
    assert not isinstance(choice("hard", table), Use)


def test_a_hard_attacker_leaves_the_near_tile_for_the_healer():
    # On C1 the attacker would shut the healer out of a win on a 2 or a 3.
    table = Table(".H .A n  .  n  .  .  .  .C", roll=3)
    assert choice("hard", table) == Move(ATTACKER, tile("E1"))


def test_a_hard_survivor_backs_off_while_the_teammate_is_dead():
    table = Table("sH s  .  .A .C n", roll=2, hp={ATTACKER: 2})
    table.state = table.state.with_unit(HEALER, hp=0, misses=3)
    assert choice("hard", table) == Move(ATTACKER, tile("B1"))


def test_a_hard_defender_shuts_the_last_way_in_rather_than_strike():
    drawing = """
        .C nA n  .  .H
        #  #  .  #  #
        #  #  .1 #  #
    """
    action = choice("hard", Table(drawing, seat=DEFENDER, roll=1))
    assert action == Move(GUARD_1, tile("C2"))


def test_an_easy_healer_follows_the_attacker_but_stops_short_of_the_enemy():
    drawing = """
        .H .  .  .  .A n
        #  #  #  #  .C n
    """
    assert choice("easy", Table(drawing, seat=HEALER, roll=6)) == Move(HEALER, tile("C1"))


def test_an_easy_healer_fetches_an_item_for_the_attacker():
    table = Table("g  .H .  .  .A .  .  nC", seat=HEALER)
    assert choice("easy", table) == Move(HEALER, tile("A1"))
