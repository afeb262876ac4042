import pytest
from msgspec.structs import replace

from battles.engine.contract import IllegalAction, Prompt
from battles.games.robots.state import Attack, EndTurn, Move, Place
from tests.battles.games.robots.tables import Fight, at, robot


def pass_turns(fight, count):
    return [event for _ in range(count) for event in fight.play(EndTurn())]


def three_in_range(*armors):
    return Fight(*(robot(10 + 2 * seat, 10, armor=armor) for seat, armor in enumerate(armors)))


def test_actions_mix_moves_and_attacks_and_the_last_ends_the_turn():
    fight = Fight(robot(10, 10, speed=9), robot(20, 10, speed=4))
    fight.play(Move(at(13, 10)))
    fight.play(Attack(1), 20)
    assert fight.prompt == Prompt(0, "Ace has 1 action left: move or attack.")
    fight.play(Move(at(10, 10)))
    assert fight.prompt == Prompt(1, "Bolt has 1 action left: move.")


def test_a_turn_may_end_early_and_its_unused_actions_are_lost():
    fight = Fight(robot(10, 10, speed=9), robot(20, 10))
    pass_turns(fight, 2)
    assert (fight.prompt.seat, fight.state.round, fight.state.actions_left) == (0, 2, 3)


def test_turn_order_never_changes():
    fight = three_in_range(15, 15, 15)
    fight.state = replace(fight.state, order=(0, 2, 1))
    seats = [event.seat for event in pass_turns(fight, 9) if not event.heading]
    assert seats == [0, 2, 1] * 3


@pytest.mark.parametrize("d6", [3, 6])
def test_a_robot_at_zero_armor_is_destroyed_and_takes_no_more_turns(d6):
    fight = three_in_range(15, 3, 15)
    events = fight.play(Attack(1), 2, d6)
    fight.play(EndTurn())
    assert (events[-1].text, fight.armor(1), fight.prompt.seat) == ("Bolt is destroyed.", 0, 2)


def test_a_robot_with_one_armor_fights_on():
    fight = three_in_range(15, 3, 15)
    fight.play(Attack(1), 2, 2)
    fight.play(EndTurn())
    assert fight.prompt.seat == 1


def test_the_last_robot_wins_and_nothing_more_can_be_played():
    fight = three_in_range(1, 3, 0)
    fight.play(Attack(1), 2, 3)
    assert (fight.prompt.winners, fight.prompt.reason) == ((0,), "Ace is the last robot standing.")
    with pytest.raises(IllegalAction, match="over"):
        fight.play(EndTurn())


def test_after_twenty_rounds_with_no_attack_the_most_armor_wins():
    fight = three_in_range(9, 10, 9)
    pass_turns(fight, 20 * 3 - 1)
    assert isinstance(fight.prompt, Prompt)
    pass_turns(fight, 1)
    assert (fight.prompt.winners, fight.game.round(fight.state)) == ((1,), 20)


def test_a_standoff_between_equals_is_a_draw():
    fight = three_in_range(10, 10, 4)
    pass_turns(fight, 20 * 3)
    assert fight.prompt.winners == ()


def test_even_a_miss_starts_the_twenty_rounds_again():
    fight = three_in_range(9, 10, 0)
    pass_turns(fight, 19 * 2)
    fight.play(Attack(1), 20)
    pass_turns(fight, 2 + 20 * 2 - 1)
    assert isinstance(fight.prompt, Prompt)
    pass_turns(fight, 1)
    assert (fight.prompt.winners, fight.game.round(fight.state)) == ((1,), 40)


def test_players_are_warned_before_a_standoff_ends_the_battle():
    events = pass_turns(three_in_range(9, 10, 0), 19 * 2)
    assert events[-1].text == "Nobody has attacked for 19 rounds. At 20, the most Armor wins."


def test_one_resignation_does_not_end_a_battle_of_three():
    fight = three_in_range(15, 15, 15)
    fight.play(Attack(2), 20)
    fight.withdraw(1)
    assert (fight.prompt.seat, fight.state.actions_left, fight.state.targets()) == (0, 1, [2])


def test_resigning_in_turn_passes_the_turn_on():
    fight = three_in_range(15, 15, 15)
    fight.withdraw(0)
    assert (fight.prompt.seat, fight.state.actions_left) == (1, 2)


def test_resigning_before_being_placed_lets_the_rest_begin():
    fight = Fight.placing((0, 1, 2))
    fight.play(Place(at(5, 5)))
    fight.play(Place(at(25, 5)))
    fight.withdraw(2)
    assert (fight.prompt.seat, fight.state.round) == (0, 1)


def test_when_the_last_rival_resigns_the_survivor_wins_alone():
    fight = three_in_range(15, 0, 15)
    fight.withdraw(0)
    assert fight.prompt.winners == (2,)


def test_a_destroyed_robots_player_can_leave_without_disturbing_anything():
    fight = three_in_range(15, 0, 15)
    assert fight.game.withdraw(fight.state, 1) == (fight.state, [])


def test_a_duel_cannot_go_on_without_one_of_its_robots():
    fight = Fight(robot(5, 5), robot(25, 5))
    assert fight.game.withdraw(fight.state, 0) is None
