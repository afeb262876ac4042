from collections import Counter
from random import Random

import pytest

from battles.engine.contract import BadSetup
from battles.engine.dice import QuickDice, ScriptedDice
from battles.games.warriors.roles import Colour
from battles.games.warriors.state import FULL_BAG, Bag, DeployForMe, EndTurn, Place
from tests.battles.games.warriors.table import ANN, BOB, Table, counts, move, new_game, sq


def deploying(bags=("TSBNMO", "tsbnmo"), seat=ANN, **house_rules):
    return Table("", bags, turn=0, seat=seat, **house_rules)


def started(game):
    return game.start(QuickDice(Random(1)))[0]


def test_the_default_is_a_ten_by_ten_board_and_two_fun_size_bags():
    game = new_game()
    assert game.grid.size == 10
    assert [started(game).candy(seat) for seat in (ANN, BOB)] == [18, 18]


def test_a_full_bag_holds_55():
    state = started(new_game(bag_size=FULL_BAG))
    assert [state.candy(seat) for seat in (ANN, BOB)] == [55, 55]


@pytest.mark.parametrize("size", [9, 21, -1, 10**9])
def test_a_board_is_ten_to_twenty_squares_a_side(size):
    with pytest.raises(BadSetup, match="10 to 20"):
        new_game(board_size=size)


def test_each_face_of_the_die_puts_one_colour_in_a_random_bag():
    dice = ScriptedDice([1, 2, 3, 4, 5, 6, *[6, 6, 6, 1, 5, 5], 1])
    state, _ = new_game(bag_size=6).start(dice)
    assert state.bags == (counts("TSBNMO"), counts("oootmm"))


def test_both_bags_are_opened_in_the_log_with_every_die():
    game = new_game(Bag(), Bag("Real", counts("ttm")))
    _, events = game.start(ScriptedDice([3, 2, 3, 1]))
    assert [event.text for event in events[:2]] == [
        "Ann opens a bag of 3: 1 yellow, 2 red.",
        "Bob opens a bag of 3: 2 brown, 1 blue.",
    ]
    assert [pool.faces for event in events for pool in event.pools] == [(2, 3, 3), (1,)]


def test_a_typed_bag_is_played_as_counted_and_a_random_one_matches_its_size():
    state = started(new_game(Bag("Real", {Colour.RED: 20, Colour.BLUE: 1}), Bag()))
    assert +Counter(state.bags[ANN]) == {"red": 20, "blue": 1}
    assert state.candy(BOB) == 21


@pytest.mark.parametrize("other", [Bag(), Bag(twin=True), Bag("Real", counts("ooom"))])
def test_a_twin_bag_holds_what_the_other_does(other):
    mine, theirs = started(new_game(Bag(twin=True), other)).bags
    assert mine == theirs
    assert sum(mine.values()) == (other.size or 18)


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [
        ({"red": 18}, {"red": 19}, "one has 18 pieces and the other 19"),
        ({"red": 2}, None, "3 to 200 pieces, not 2"),
        ({"red": 201}, None, "3 to 200 pieces, not 201"),
        ({"red": 9, "blue": -1}, None, "fewer than none"),
    ],
)
def test_bags_that_cannot_be_played_are_refused(first, second, why):
    with pytest.raises(BadSetup, match=why):
        new_game(Bag("", first), Bag("", second))


@pytest.mark.parametrize(("coin", "first"), [(1, ANN), (2, BOB)])
def test_a_coin_decides_who_starts(coin, first):
    game = new_game(*[Bag("", counts("SSS"))] * 2)
    state, _ = game.start(ScriptedDice([coin]))
    assert game.prompt(state).seat == first


@pytest.mark.parametrize(
    ("seat", "size", "rows"), [(ANN, 10, {9, 10}), (BOB, 10, {1, 2}), (ANN, 20, {19, 20})]
)
def test_starting_pieces_go_in_the_two_nearest_rows(seat, size, rows):
    table = deploying(("SSS", "sss"), seat, board_size=size)
    assert {option.to.y + 1 for option in table.options} == rows
    assert len(table.options) == 2 * size
    table.refuses(Place(Colour.YELLOW, sq("A3")), "two nearest rows")


def test_the_starter_places_three_then_the_other_does_then_the_starter_moves():
    table, seats = deploying(seat=BOB), []
    for _ in range(6):
        seats.append(table.prompt.seat)
        table.play(table.options[0])
    assert seats == [BOB] * 3 + [ANN] * 3
    assert (table.prompt.seat, table.state.deploying, table.state.round) == (BOB, False, 1)


def test_nothing_but_placing_happens_during_deployment():
    table = deploying().play(Place(Colour.RED, sq("A9")))
    table.refuses(move("A9", "A8"), "until both sides")
    table.refuses(EndTurn(), "must place")


def test_deploy_for_me_places_the_rest_apart_and_keeps_the_medics_back():
    table = deploying(("MMSSB", "mmmmm")).play(Place(Colour.RED, sq("F9")), DeployForMe())
    placed = {piece.square.name: piece.colour for piece in table.state.pieces}
    assert placed == {"F9": "red", "D9": "yellow", "H9": "yellow"}
    table.play(DeployForMe()).refuses(DeployForMe(), "placed already")
