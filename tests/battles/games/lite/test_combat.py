import pytest

from battles.engine.contract import IllegalAction
from battles.engine.dice import ScriptedDice
from battles.engine.events import Credit, Luck
from battles.games.lite.actions import Attack
from battles.games.lite.duel import Duel
from tests.battles.games.lite.skirmish import army, at, facing, unit

ATTACK = Attack(0, 1)


def test_each_piece_rolls_its_sugars_and_protein_and_fibre_stops_hits():
    battle = facing(unit(pieces=2, hp=8, sugars_g=2, protein_g=1), unit(fiber_g=2))
    battle.play(ATTACK, 1, 3, 4, 5, 6, 6, *(3, 4))
    assert battle[1].hp == 16 - 3
    attack, damage = battle.events
    assert attack.text.endswith(": 4 hits, 1 blocked.")
    assert (attack.kind, attack.piece, attack.target, attack.amount) == ("attack", "0", "1", 3)
    assert damage.text == "3 damage to Snack: 13 hp left."
    assert (damage.kind, damage.piece, damage.amount) == ("damage", "1", 3)


def test_cover_takes_a_five_to_hit():
    assert facing(terrain=[("fence", at(14))]).play(ATTACK, 4, 5)[1].hp == 15
    assert facing(terrain=[("lake", at(14))]).play(ATTACK, 4, 5)[1].hp == 14


def test_a_natural_one_fails_and_a_natural_six_succeeds():
    assert facing().under(0, vitamin_a=9).play(ATTACK, 1, 2)[1].hp == 15
    assert facing().under(0, pantothenic_acid=9).play(ATTACK, 5, 6)[1].hp == 15


def test_range_is_measured_edge_to_edge():
    assert facing(gap=12).play(ATTACK, 4, 4)[1].hp == 14
    with pytest.raises(IllegalAction, match=r'12.1".*12"'):
        facing(gap=12.1).play(ATTACK)


def test_with_no_range_a_squad_must_touch():
    assert facing(unit(carbs_g=0), gap=0.05).play(ATTACK, 4, 4)[1].hp == 14
    with pytest.raises(IllegalAction, match="must touch"):
        facing(unit(carbs_g=0), gap=0.5).play(ATTACK)


def test_the_wounded_piece_falls_first_and_is_eaten():
    battle = facing(theirs=unit(pieces=4, hp=4, kcal=10)).change(1, hp=13).play(ATTACK, 6, 6)
    attack, damage, eating = battle.events
    assert battle[1].pieces == 3
    assert (eating.meal.killer, eating.meal.grams, eating.meal.kcal) == (0, 4, 10)
    assert damage.credit == Credit(seat=0, unit=0, points=40 * 2 / 16)
    assert attack.luck == Luck(0, pytest.approx(1), 2)


def test_eaten_pieces_roll_no_dice():
    battle = facing(unit(pieces=4, hp=4)).change(0, hp=3).play(ATTACK, 6, 6)
    assert len(battle.events[0].pools[0].faces) == 2


def test_a_duel_weighs_explains_and_rolls_one_attack():
    duel = Duel(army(unit(protein_g=1)), army(unit(fiber_g=1)), inches=3, cover=True)
    assert [[(m.label, m.amount) for m in pool] for pool in duel.explain()] == [
        [("sugars", 2), ("protein", 1)],
        [("fibre", 1)],
    ]
    assert duel.odds().damage.at_least(3) == pytest.approx((1 / 3) ** 3 / 2)
    assert duel.roll(ScriptedDice([4, 5, 6, 1]))[1].text.startswith("2 damage")


def test_a_duel_out_of_range_does_nothing():
    assert Duel(army(unit()), army(unit()), inches=13, cover=False).odds().damage.mean == 0
