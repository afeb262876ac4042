import pytest

from battles.engine.contract import Outcome, Prompt
from battles.games.warriors.roles import Colour
from battles.games.warriors.state import EndTurn, Place, Save
from tests.battles.games.warriors.table import ANN, BOB, Table, attack, move, sq

EMPTY = ("", "")


def test_whoever_runs_out_of_candy_loses():
    table = Table("S s", EMPTY).play(attack("A1", "B1"))
    assert table.prompt == Outcome((ANN,), "Bob ran out of candy.")
    table.refuses(move("A1", "A2"), "battle is over")


def test_candy_in_the_bag_keeps_a_player_in():
    table = Table("S s", ("", "m s")).play(attack("A1", "B1"), Save(), attack("A1", "B1"))
    assert table.shows("S")
    assert {type(option) for option in table.options} == {Place}


def test_an_attacker_can_lose_to_the_blast():
    assert Table("S b . s", EMPTY).play(attack("A1", "B1")).prompt.winners == (BOB,)


def test_both_running_out_at_once_is_a_draw():
    assert Table("S b", EMPTY).play(attack("A1", "B1")).prompt.winners == ()


def test_a_medic_can_turn_that_draw_into_a_win():
    assert Table("S b", ("M", "")).play(attack("A1", "B1"), Save()).prompt.winners == (ANN,)


def test_fifty_quiet_turns_end_the_battle_and_more_candy_wins():
    table = Table("T . . t", ("", "s"))
    shuffle = [move("A1", "A2"), move("D1", "D2"), move("A2", "A1"), move("D2", "D1")] * 13
    assert isinstance(table.play(*shuffle[:49]).prompt, Prompt)
    assert table.play(shuffle[49]).prompt == Outcome(
        (BOB,), "After 50 turns with nothing eaten or placed, Bob had more candy, 2 to 1."
    )


@pytest.mark.parametrize(
    ("size", "to", "winners"),
    [(10, "A5", (ANN,)), (10, "B6", ()), (11, "A5", (ANN,)), (11, "B6", ())],
)
def test_with_level_candy_pieces_in_the_enemys_half_decide_or_it_is_a_draw(size, to, winners):
    table = Table(
        """
        . . . t
        .
        .
        .
        .
        T
        """,
        turn=50,
        board_size=size,
    )
    assert table.play(move("A6", to)).prompt.winners == winners


@pytest.mark.parametrize(
    ("actions", "resets"),
    [
        ([Place(Colour.YELLOW, sq("A10"))], True),
        ([attack("B1", "A1"), Save(), EndTurn()], True),
        ([attack("B1", "C1"), attack("B1", "C1")], True),
        ([attack("B1", "C1"), EndTurn()], False),
    ],
    ids=["placing", "a medic eaten", "a piece eaten", "a wound"],
)
def test_only_eating_or_placing_restarts_the_count(actions, resets):
    table = Table("s S m", ("S", "m"), turn=50).play(*actions)
    assert isinstance(table.prompt, Prompt) == resets
