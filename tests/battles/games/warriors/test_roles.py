import pytest

from battles.games.warriors.roles import ROLES
from battles.games.warriors.state import Attack
from tests.battles.games.warriors.table import ANN, BOB, Table, attack, move


def test_each_colour_has_the_role_and_figures_of_the_source():
    assert {colour: (it.name, it.stride, it.attack, it.hp) for colour, it in ROLES.items()} == {
        "brown": ("Tank", 1, 2, 2),
        "yellow": ("Soldier", 1, 1, 1),
        "red": ("Berzerker", 1, 1, 1),
        "orange": ("Ninja", 4, 1, 1),
        "blue": ("Medic", 1, 0, 2),
        "green": ("Special Ops", 1, 1, 1),
    }


@pytest.mark.parametrize(
    ("letter", "farthest"), [("T", "B"), ("S", "C"), ("B", "C"), ("N", "I"), ("M", "C"), ("O", "E")]
)
def test_how_far_each_role_goes_in_a_turn(letter, farthest):
    assert max(Table(letter).reach("A1"))[0] == farthest


def test_a_tank_steps_once_a_turn_but_may_still_attack():
    table = Table("T . s").play(move("A1", "B1"))
    assert table.reach("B1") == set()
    assert table.play(attack("B1", "C1")).shows(". T .")


def test_a_tank_may_take_its_step_after_attacking():
    assert Table("T s").play(attack("A1", "B1"), move("A1", "B1")).shows(". T")


def test_a_turn_ends_by_itself_when_the_piece_can_do_no_more():
    assert Table("T").play(move("A1", "B1")).prompt.seat == BOB


@pytest.mark.parametrize("target", "tm")
def test_a_tanks_hit_counts_double(target):
    assert Table(f"T {target}").play(attack("A1", "B1")).shows("T .")


@pytest.mark.parametrize("letter", "BO")
def test_a_berzerker_or_special_ops_finishes_a_tank_in_two_hits(letter):
    table = Table(f"{letter} t").play(attack("A1", "B1"))
    assert table.shows(f"{letter} t")
    assert table.play(attack("A1", "B1")).shows(letter)


@pytest.mark.parametrize("letter", "SN")
def test_a_soldier_or_ninja_cannot_take_down_a_tank(letter):
    Table(f"{letter} t").refuses(attack("A1", "B1"), "cannot hurt a Tank")


@pytest.mark.parametrize("letter", "SN")
def test_with_soft_tanks_anyone_can(letter):
    assert Table(f"{letter} t", soft_tanks=True).play(*[attack("A1", "B1")] * 2).shows(letter)


def test_a_berzerker_attacks_after_spending_both_actions():
    table = Table("B . . s").play(move("A1", "C1"))
    assert table.reach("C1") == set()
    assert table.play(attack("C1", "D1")).shows(". . B .")


def test_a_berzerker_may_use_its_extra_attack_first():
    assert Table("B s").play(attack("A1", "B1"), move("A1", "C1")).shows(". . B")


def test_a_berzerker_attacks_three_times_at_most():
    table = Table("t B t").play(attack("B1", "A1"), attack("B1", "A1"), attack("B1", "C1"))
    assert table.shows(". B t")
    assert table.prompt.seat == BOB


def test_a_berzerker_may_attack_two_targets_but_not_three():
    table = Table(
        """
        s B s
        . s .
        """
    ).play(attack("B1", "A1"), attack("B1", "C1"))
    assert len(table.meals) == 2
    table.refuses(attack("B1", "B2"), "only 2 enemies")


@pytest.mark.parametrize("letter", "TSNO")
def test_no_other_piece_may_attack_two_targets(letter):
    Table(f"s {letter} s").play(attack("B1", "A1")).refuses(attack("B1", "C1"), "only 1 enemy")


def test_a_ninja_takes_up_to_four_steps_an_action():
    assert Table("N . . . . s").play(attack("A1", "F1", via="E1")).shows(". . . . N")
    assert Table("N . s").play(attack("A1", "C1", via="B1")).shows(". N")
    Table("N . . . . . s").refuses(attack("A1", "G1", via="F1"), "no action left")


def test_a_ninja_turns_corners_but_never_jumps():
    table = Table(
        """
        N t .
        . t .
        . . T
        s T T
        """,
        diagonals=False,
    )
    assert table.reach("A1") == {"A2", "A3", "B3"}


def test_a_medic_may_not_attack():
    table = Table("M s", soft_tanks=True)
    table.refuses(attack("A1", "B1"), "Medic cannot attack")
    assert not any(isinstance(option, Attack) for option in table.options)


def test_special_ops_has_four_actions():
    table = Table("O . . m").play(move("A1", "B1"), move("B1", "C1"), attack("C1", "D1"))
    assert table.prompt.seat == ANN
    assert table.play(attack("C1", "D1")).shows(". . O")
    assert table.prompt.seat == BOB
