import pytest

from battles.games.next_zone import combat
from battles.games.next_zone.state import ATTACKER, CHAMPION, DEFENDER, HEALER, Attack, Heal, Move
from tests.battles.games.next_zone.table import GUARD_1, GUARD_2, Table, tile

MELEE = """
    .H .A .1 .2 n
    .  .  .C .  n
"""


@pytest.mark.parametrize("roll", range(1, 7))
def test_an_attack_takes_the_roll_in_hit_points_diagonals_included(roll):
    assert Table(MELEE, roll=roll).play(Attack(ATTACKER, CHAMPION)).hp(CHAMPION) == 12 - roll


@pytest.mark.parametrize("unit", [CHAMPION, GUARD_1])
def test_the_defender_attacks_with_the_champion_or_a_guard(unit):
    table = Table(MELEE, seat=DEFENDER, roll=5).play(Attack(unit, ATTACKER))
    assert table.hp(ATTACKER) == 3


def test_an_attack_needs_an_enemy_within_one_tile():
    Table(MELEE).refuses(Attack(ATTACKER, GUARD_2), "Guard 2 is not within one tile")


@pytest.mark.parametrize("target", [HEALER, ATTACKER, GUARD_1, -3, 99])
def test_only_a_living_enemy_can_be_attacked(target):
    Table(MELEE, hp={GUARD_1: 0}).refuses(Attack(ATTACKER, target), "Only a living enemy")


def test_the_healer_cannot_attack():
    Table(".A .H .C n", seat=HEALER).refuses(Attack(HEALER, CHAMPION), "healer cannot attack")


def test_the_defender_cannot_attack_into_the_safe_zone():
    Table("sH sA .C n", seat=DEFENDER).refuses(Attack(CHAMPION, ATTACKER), "into the safe zone")


def test_the_attacker_can_attack_out_of_the_safe_zone():
    assert Table("sH sA .C n", roll=2).play(Attack(ATTACKER, CHAMPION)).hp(CHAMPION) == 10


def test_the_defenders_dead_stay_dead():
    table = Table(MELEE, roll=6).play(Attack(ATTACKER, GUARD_1))
    assert table.log[:3] == [
        "The attacker hits guard 1.",
        "Guard 1 loses its last 6 hp.",
        "Guard 1 is knocked out for good.",
    ]
    table.stay(3 * 5 + 1)
    assert table.hp(GUARD_1) == 0
    table.refuses(Move(GUARD_1, tile("D2")), "a living unit")


def test_the_guards_fight_on_without_their_champion():
    table = Table(MELEE, hp={CHAMPION: 1}).play(Attack(ATTACKER, CHAMPION)).stay()
    assert table.play(Attack(GUARD_1, ATTACKER)).hp(ATTACKER) == 7


@pytest.mark.parametrize(
    ("roll", "resources", "hp", "resources_after", "hp_after"),
    [
        pytest.param(6, 15, 1, 9, 7, id="a 6 costs 6 and heals 6"),
        pytest.param(5, 15, 6, 10, 8, id="the whole roll is spent, but health stops at full"),
        pytest.param(5, 2, 1, 0, 3, id="with less left, all of it is spent"),
    ],
)
def test_a_heal(roll, resources, hp, resources_after, hp_after):
    table = Table(MELEE, seat=HEALER, roll=roll, resources=resources, hp={ATTACKER: hp})
    table.play(Heal())
    assert (table.state.resources, table.hp(ATTACKER)) == (resources_after, hp_after)


def test_a_heal_reaches_diagonally_and_is_for_the_teammate_alone():
    drawing = """
        .H .  .  nC
        .  .A .  n
    """
    table = Table(drawing, seat=HEALER, roll=2, hp={ATTACKER: 1, HEALER: 1}).play(Heal())
    assert (table.hp(ATTACKER), table.hp(HEALER)) == (3, 1)


def test_a_heal_needs_the_teammate_within_one_tile():
    Table(".H .  .A .  nC", seat=HEALER, hp={ATTACKER: 1}).refuses(Heal(), "not within one tile")


@pytest.mark.parametrize("seat", [ATTACKER, DEFENDER])
def test_only_the_healer_heals(seat):
    Table(MELEE, seat=seat, hp={ATTACKER: 1, HEALER: 1}).refuses(Heal(), "Only the healer")


@pytest.mark.parametrize(
    ("hp", "resources", "reason"),
    [(1, 0, "no resources"), (8, 15, "full health"), (0, 15, "cannot be healed")],
)
def test_a_heal_that_would_do_nothing_is_refused(hp, resources, reason):
    Table(MELEE, seat=HEALER, resources=resources, hp={ATTACKER: hp}).refuses(Heal(), reason)


def test_the_risk_of_an_attack_is_that_of_the_engines_six_rolls():
    risk = combat.risk(Table(MELEE, hp={ATTACKER: 5}).state, ATTACKER)
    played = [
        Table(MELEE, seat=DEFENDER, roll=roll, hp={ATTACKER: 5}).play(Attack(GUARD_1, ATTACKER))
        for roll in range(1, 7)
    ]
    assert [5 - table.hp(ATTACKER) for table in played] == [1, 2, 3, 4, 5, 5]
    assert (risk.damage.mean, risk.kill_chance) == pytest.approx((20 / 6, 2 / 6))


def test_the_healer_threatens_nobody_and_the_safe_zone_is_never_exposed():
    table = Table("s  .C .  .  .H .  .  .A n")
    assert combat.exposed_tiles(table.game.tiles, table.state, HEALER) == {tile("C1")}
    assert combat.exposed_tiles(table.game.tiles, table.state, CHAMPION) == {tile("G1"), tile("I1")}
