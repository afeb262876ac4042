import pytest

from battles.engine.events import Mark
from battles.engine.grid import Square
from battles.games.next_zone.state import ATTACKER, CHAMPION, DEFENDER, HEALER, Move
from tests.battles.games.next_zone.table import GUARD_1, Table, starred, tile

NO_ENGAGEMENT = {"engagement": False}

OPEN_GROUND = """
    .  .  .* .  .  #  nC
    .  .* .* .* .  #  n1
    .* .* .A .* .* #  #
    .  .* .* .* .  .  .
    .  .  .* .  .  .  sH
"""


def test_the_roll_is_how_many_orthogonal_steps_a_move_can_have():
    table = Table(OPEN_GROUND, roll=2)
    assert table.reach(ATTACKER) == starred(OPEN_GROUND)
    table.refuses(Move(ATTACKER, tile("E4")), "3 steps away, and the roll is 2")


def test_a_move_may_be_shorter_than_the_roll():
    table = Table(OPEN_GROUND, roll=6).move(ATTACKER, "C2")
    assert table.where(ATTACKER) == "C2"
    assert table.events[0].mark == Mark("move", tile("C3"), tile("C2"))


def test_a_player_may_stay_put():
    table = Table(OPEN_GROUND).stay()
    assert (table.where(ATTACKER), table.prompt.seat) == ("C3", HEALER)


def test_a_move_goes_round_walls():
    drawing = """
        .A #  .  #  nC
        .* #  .* #  #
        .* .* .* .* sH
    """
    table = Table(drawing, roll=5)
    assert table.reach(ATTACKER) == starred(drawing)
    table.refuses(Move(ATTACKER, tile("B1")), "wall")


def test_a_move_passes_through_a_friend_but_cannot_end_on_one():
    drawing = ".A .H .* .* .  .  nC"
    table = Table(drawing, roll=3)
    assert table.reach(ATTACKER) == starred(drawing)
    table.refuses(Move(ATTACKER, tile("B1")), "Someone is standing there")


def test_a_move_never_passes_through_an_enemy():
    drawing = "sH .A .* .C .  n"
    table = Table(drawing, roll=6, house=NO_ENGAGEMENT)
    assert table.reach(ATTACKER) == starred(drawing)
    table.refuses(Move(ATTACKER, tile("E1")), "blocked")


def test_the_dead_are_not_in_the_way():
    drawing = "sH .A .* .1 .* .  .  nC"
    assert Table(drawing, hp={GUARD_1: 0}).reach(ATTACKER) == starred(drawing) | {tile("D1")}


def test_the_defender_cannot_enter_or_cross_the_safe_zone():
    drawing = "sA sH .  s  .* .C n*"
    table = Table(drawing, seat=DEFENDER, roll=6)
    assert table.reach(CHAMPION) == starred(drawing)
    table.refuses(Move(CHAMPION, tile("D1")), "cannot enter the safe zone")


PAST_A_GUARD = """
    .A .* .  .  .  n
    .H .* .C .  .  n
"""


def test_engagement_ends_a_move_within_one_tile_of_an_enemy():
    table = Table(PAST_A_GUARD, roll=6)
    assert table.reach(ATTACKER) == starred(PAST_A_GUARD)
    table.refuses(Move(ATTACKER, tile("E1")), "A move ends within one tile of an enemy")
    assert table.move(ATTACKER, "B1").events[0].rule == "engagement"


def test_without_engagement_the_pair_just_walk_past():
    table = Table(PAST_A_GUARD, roll=6, house=NO_ENGAGEMENT).move(ATTACKER, "F1")
    assert table.where(ATTACKER) == "F1"


def test_engagement_stops_the_defender_too_even_beside_the_healer():
    drawing = """
        sA #  .  .  .* .* nC
        s  #  .  .H .* .* n*
    """
    assert Table(drawing, seat=DEFENDER, roll=6).reach(CHAMPION) == starred(drawing)


def test_an_engaged_unit_can_walk_away_or_take_one_step_round_its_enemy():
    drawing = """
        .  .* .* .* .  n
        .  .* .A .* .  n
        sH .  .C .  .  n
    """
    assert Table(drawing, roll=2).reach(ATTACKER) == starred(drawing)


def test_a_friend_who_is_beside_an_enemy_cannot_be_passed():
    drawing = """
        .A .H .  n
        #  #  .C n
    """
    assert Table(drawing, roll=6).reach(ATTACKER) == set()


@pytest.mark.parametrize("to", [Square(-1, 0), Square(7, 0), Square(10**30, -(10**30))])
def test_nobody_leaves_the_map(to):
    Table(OPEN_GROUND).refuses(Move(ATTACKER, to), "off the map")


@pytest.mark.parametrize("unit", [HEALER, CHAMPION, -4, 99])
def test_a_player_moves_only_their_own_unit(unit):
    Table(OPEN_GROUND).refuses(Move(unit, tile("E5")), "a living unit of your own")


def test_a_move_is_drawn_round_the_walls():
    table = Table(
        """
        .A #  n  .  .  .C
        .  .  .  #  #  .1
        sH .  .  #  #  #
        """,
        roll=4,
    )
    assert table.move(ATTACKER, "C1").events[0].mark.via == (tile("A2"), tile("C2"))
    assert Table("sH .A . . n . .C").move(ATTACKER, "E1").events[0].mark.via == ()
