import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.engine.contract import IllegalAction
from battles.engine.grid import Square
from battles.games.warriors.roles import Colour
from battles.games.warriors.state import Attack, EndTurn, LetGo, Move, Place, Save
from tests.battles.games.warriors.table import ANN, BOB, Table, attack, counts, move, sq


def test_placing_takes_the_chosen_piece_from_the_bag_and_ends_the_turn():
    table = Table("s", ("SO", "s")).play(Place(Colour.GREEN, sq("C10")))
    assert table.state.at(sq("C10")).role.name == "Special Ops"
    assert table.state.bags[ANN] == counts("S")
    assert table.prompt.seat == BOB


def test_a_new_piece_goes_on_a_free_square_of_the_nearest_row():
    table = Table("s S", seat=BOB)
    table.refuses(Place(Colour.YELLOW, sq("A1")), "free square in your nearest row")
    table.refuses(Place(Colour.YELLOW, sq("C2")), "free square in your nearest row")
    assert table.play(Place(Colour.YELLOW, sq("C1"))).shows("s S s")


def test_only_what_is_in_the_bag_can_be_placed():
    Table("S").refuses(Place(Colour.RED, sq("A10")), "no red pieces")


def test_a_turn_is_placing_or_playing_never_both():
    Table("S").play(move("A1", "B1")).refuses(Place(Colour.YELLOW, sq("A10")), "cannot place")


def test_a_turn_plays_one_piece_of_ones_own():
    table = Table("S . S . s")
    table.refuses(move("E1", "E2"), "not yours")
    table.refuses(move("B1", "B2"), "no piece")
    table.play(move("A1", "A2")).refuses(move("C1", "C2"), "One piece a turn")


@pytest.mark.parametrize(
    ("before", "actions", "after"),
    [
        ("S . . s", [move("A1", "B1"), move("B1", "C1")], ". . S s"),
        ("S . . s", [move("A1", "C1")], ". . S s"),
        ("S . s", [move("A1", "B1"), attack("B1", "C1")], ". S ."),
        ("S . s", [attack("A1", "C1", via="B1")], ". S ."),
        ("S s", [attack("A1", "B1"), move("A1", "B1")], ". S"),
        ("S m", [attack("A1", "B1"), attack("A1", "B1")], "S ."),
    ],
)
def test_two_actions_are_moves_or_attacks_in_any_order_and_end_the_turn(before, actions, after):
    table = Table(before).play(*actions)
    assert table.shows(after)
    assert table.prompt.seat == BOB


def test_a_piece_acts_at_least_once_and_may_then_stop():
    table = Table("S")
    table.refuses(EndTurn(), "must place a piece or play one")
    table.refuses(move("A1", "A1"), "cannot reach")
    assert table.play(move("A1", "B1"), EndTurn()).prompt.seat == BOB


def test_a_player_passes_only_when_nothing_is_legal():
    table = Table(
        """
        S t
        t t
        """,
        bags=("", ""),
    )
    assert table.options == [EndTurn()]
    assert table.play(EndTurn()).prompt.seat == BOB
    assert table.events[0].text == "Ann can do nothing, and passes."


def test_neighbours_are_all_eight_squares():
    table = Table(
        """
        . . .
        . T .
        . . s
        """
    )
    assert table.reach("B2") == {"A1", "B1", "C1", "A2", "C2", "A3", "B3"}
    assert attack("B2", "C3") in table.options


def test_without_diagonals_neighbours_are_four():
    table = Table(
        """
        . . .
        . T .
        . . s
        """,
        diagonals=False,
    )
    assert table.reach("B2") == {"B1", "A2", "C2", "B3"}
    table.refuses(attack("B2", "C3"), "not next to")


def test_a_piece_moves_only_to_an_empty_square():
    Table("S s").refuses(move("A1", "B1"), "square is taken")


def test_the_board_does_not_wrap_round():
    assert Table(". . . . . . . . . T").reach("J1") == {"I1", "I2", "J2"}


def test_an_attack_needs_an_adjacent_enemy():
    table = Table("S S . s")
    table.refuses(attack("B1", "D1"), "not next to")
    table.refuses(attack("B1", "C1"), "no piece")
    table.refuses(attack("B1", "A1"), "your own")


def test_an_attack_needs_an_action_left():
    Table("S . . s").refuses(attack("A1", "D1", via="C1"), "no action left")


def test_the_winner_of_a_fight_eats_the_loser():
    assert Table("S n").play(attack("A1", "B1")).meals == [(ANN, "Orange M&M")]


def test_damage_adds_up_within_a_turn_and_clears_at_its_end():
    table = Table("S m . . s").play(attack("A1", "B1"))
    assert table.state.at(sq("B1")).damage == 1
    table.play(EndTurn(), move("E1", "G1"), attack("A1", "B1"))
    assert table.shows("S m . . . . s")
    assert table.play(attack("A1", "B1")).shows("S . . . . . s")


def test_a_round_is_a_turn_each_and_is_headed_in_the_log():
    table = Table("S . . . . s").play(move("A1", "A3"), move("F1", "F3"))
    assert [event.text for event in table.events] == [
        "Ann's Soldier moves to A3.",
        "Bob's Soldier moves to F3.",
        "Round 2",
    ]


squares = st.builds(Square, *[st.integers(-1, 3) | st.integers()] * 2)


@given(
    st.builds(Place, st.sampled_from(Colour), squares)
    | st.builds(Move, st.just(sq("B1")) | squares, squares)
    | st.builds(Attack, st.just(sq("B1")) | squares, squares)
    | st.builds(Save, st.none() | squares)
    | st.just(LetGo())
)
def test_whatever_is_not_offered_is_refused(action):
    table = Table("s O m", ("SM", "m"))
    for state in table.state, table.game.after(table.state, attack("B1", "A1")):
        try:
            table.game.after(state, action)
        except IllegalAction:
            assert action not in table.game.options(state)
        else:
            assert action in table.game.options(state)
