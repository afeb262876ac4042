import pytest

from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.state import ATTACKER, CHAMPION, DEFENDER, HEALER, Attack, Move, Use
from tests.battles.games.next_zone.table import GUARD_1, GUARD_2, Table, starred, tile

MELEE = """
    .H .A .1 .2 n
    .  .  .C .  n
"""
EVERYTHING = tuple(ITEMS)


@pytest.mark.parametrize("seat", [ATTACKER, HEALER])
def test_either_of_the_pair_uses_an_item_once_for_free_from_anywhere(seat):
    table = Table("sA .  .  .H .  nC", seat=seat, roll=4, inventory=("candy_shell", "butter"))
    table.play(Use("candy_shell"))
    assert (table.prompt.seat, table.state.roll, table.state.inventory) == (seat, 4, ("butter",))
    assert table.events[0].rule == "candy_shell"
    table.refuses(Use("candy_shell"), "not carrying")
    assert table.play(Use("butter")).state.inventory == ()


def test_the_attacker_can_use_the_items_of_a_dead_healer():
    table = Table(MELEE, hp={HEALER: 0}, inventory=EVERYTHING).play(Use("popping_candy"))
    assert table.hp(GUARD_1) == 4


def test_the_defender_uses_no_items():
    Table(MELEE, seat=DEFENDER, inventory=EVERYTHING).refuses(Use("butter"), "Only the attacker")


def test_an_unknown_item_is_refused():
    Table(MELEE, inventory=EVERYTHING).refuses(Use("\x00"), "not carrying")


@pytest.mark.parametrize("weapon", ["hot_sauce", "popping_candy"])
def test_a_weapon_is_for_the_attacker_with_an_enemy_in_reach(weapon):
    beside_the_healer = {"drawing": ".A .H .C n", "inventory": EVERYTHING}
    Table(**beside_the_healer, seat=HEALER).refuses(Use(weapon), "healer cannot attack")
    Table(**beside_the_healer).refuses(Use(weapon), "needs an enemy within one tile")


def test_hot_sauce_adds_four_to_this_turns_attack_only():
    table = Table(MELEE, roll=3, inventory=EVERYTHING).play(Use("hot_sauce"))
    table.play(Attack(ATTACKER, CHAMPION))
    assert table.log[0] == "The attacker hits the champion (3 rolled, +4 Hot Sauce)."
    assert table.log[1] == "The champion loses 7 hp, and has 5 left."
    assert table.stay().play(Attack(GUARD_1, ATTACKER)).hp(ATTACKER) == 7
    assert table.play(Attack(ATTACKER, CHAMPION)).hp(CHAMPION) == 4


def test_popping_candy_hurts_every_enemy_within_one_tile_and_can_kill():
    table = Table(MELEE, hp={GUARD_1: 1}, inventory=EVERYTHING).play(Use("popping_candy"))
    assert [table.hp(unit) for unit in (HEALER, CHAMPION, GUARD_1, GUARD_2)] == [6, 10, 0, 6]
    assert table.log[-1] == "Guard 1 is knocked out for good."


def test_a_candy_shell_stops_the_next_attack_on_its_user_whenever_it_comes():
    table = Table(MELEE, inventory=EVERYTHING).play(Use("candy_shell")).stay(5)
    assert table.play(Attack(GUARD_1, ATTACKER)).hp(ATTACKER) == 8
    assert "Candy Shell" in table.log[0]
    assert table.stay(2).play(Attack(GUARD_1, ATTACKER)).hp(ATTACKER) == 7


def test_butter_slips_through_enemies_and_engagement_but_not_walls_for_one_move():
    drawing = ".H .A .C .* .1 n* #  n"
    table = Table(drawing, roll=6, inventory=EVERYTHING)
    assert table.reach(ATTACKER) == set()
    assert table.play(Use("butter")).reach(ATTACKER) == starred(drawing)
    table.move(ATTACKER, "F1", 6).refuses(Move(HEALER, tile("D1")), "blocked")


def test_a_fortune_cookie_rolls_again_for_better_or_worse():
    table = Table(MELEE, roll=5, inventory=EVERYTHING).play(Use("fortune_cookie"), 2)
    assert [(pool.faces, pool.rerolled) for pool in table.events[1].pools] == [((2,), (5,))]
    assert table.play(Attack(ATTACKER, CHAMPION)).hp(CHAMPION) == 10


def test_an_espresso_brings_a_dead_teammate_back_for_their_next_turn():
    table = Table(MELEE, seat=DEFENDER, hp={ATTACKER: 1}, inventory=EVERYTHING)
    table.play(Attack(GUARD_1, ATTACKER)).play(Use("espresso")).stay(2)
    assert (table.prompt.seat, table.state.round, table.hp(ATTACKER)) == (ATTACKER, 3, 8)


def test_an_espresso_is_not_wasted_on_the_living():
    Table(MELEE, inventory=EVERYTHING).refuses(Use("espresso"), "needs a knocked-out teammate")
