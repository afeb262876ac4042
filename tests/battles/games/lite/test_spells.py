"""Each spell, cast with two successes, and then seen to do what its text says."""

import pytest

from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.engine.contract import IllegalAction
from battles.games.lite.actions import Attack, Cast, Move
from battles.games.lite.effects import strongest
from battles.games.lite.spells import MAGIC
from tests.battles.games.lite.skirmish import Skirmish, at, facing, unit, wizard

TWO_SUCCESSES = (1, 1)
NOT_DISPELLED = 1


def blessed(spell, theirs=None, **stats):
    """Ann's squad has cast the spell on itself."""
    battle = facing(wizard(spell, **stats), theirs)
    return battle.cast(spell, *TWO_SUCCESSES, target=0)


def cursed(spell, theirs=None):
    """Ann's squad has cast the spell on Bob's."""
    return facing(wizard(spell), theirs).cast(spell, *TWO_SUCCESSES, NOT_DISPELLED, target=1)


def damage_to_bob(battle, *faces):
    return battle[1].hp - battle.play(Attack(0, 1), *faces)[1].hp


def damage_to_ann(battle, *faces):
    return battle[0].hp - battle.hand_to(1).play(Attack(1, 0), *faces)[0].hp


def test_every_spell_in_the_catalogue_has_code_and_a_test_here():
    assert MAGIC.keys() == SPELLS.keys()
    for spell in SPELLS:
        assert any(name.startswith(f"test_{spell}_") for name in globals()), spell


def test_vitamin_a_adds_to_attack_rolls_unless_touching():
    assert damage_to_bob(blessed("vitamin_a"), 2, 3) == 2
    assert damage_to_bob(blessed("vitamin_a").change(1, at=at(11)), 2, 3) == 0


def test_vitamin_c_heals():
    battle = facing(wizard("vitamin_c")).change(0, hp=10)
    assert battle.cast("vitamin_c", *TWO_SUCCESSES, target=0)[0].hp == 12


def test_vitamin_e_heals_but_the_eaten_stay_eaten():
    battle = facing(wizard("vitamin_e", pieces=2, hp=8)).change(0, hp=7)
    assert battle.cast("vitamin_e", *TWO_SUCCESSES, target=0)[0].hp == 8
    with pytest.raises(IllegalAction, match="No piece"):
        battle.hand_to(0).cast("vitamin_e", target=0)


def test_calcium_dispels_on_a_five():
    battle = facing(wizard("calcium", saturated_fat_g=2), wizard("iodine"))
    battle.cast("calcium", *TWO_SUCCESSES, NOT_DISPELLED, target=0)
    battle.hand_to(1).play(Cast(1, "iodine", 0), *TWO_SUCCESSES, 5, 4)
    assert strongest(battle[0].effects)["iodine"] == 1


def test_iron_adds_one_to_defence_rolls():
    assert damage_to_ann(blessed("iron", fiber_g=2), 6, 6, *(3, 2)) == 1


def test_vitamin_d_takes_defence_dice_away():
    assert damage_to_bob(cursed("vitamin_d", unit(fiber_g=3)), 6, 6, *(6,)) == 1


def test_vitamin_k_ends_an_allys_newest_harmful_effects():
    battle = facing(wizard("vitamin_k")).under(0, iodine=1, chloride=1, molybdenum=1, iron=1)
    battle.cast("vitamin_k", *TWO_SUCCESSES, target=0)
    assert list(strongest(battle[0].effects)) == ["iodine", "iron"]


def test_vitamin_k_ends_an_enemys_helpful_effects():
    battle = facing(wizard("vitamin_k")).under(1, iron=1, iodine=1)
    battle.cast("vitamin_k", *TWO_SUCCESSES, NOT_DISPELLED, target=1)
    assert list(strongest(battle[1].effects)) == ["iodine"]


def test_thiamin_turns_an_enemy_on_a_friend_in_its_range():
    enemies = [(unit(sugars_g=9), at(15)), (unit(), at(20)), (unit(), at(35))]
    battle = Skirmish([(wizard("thiamin"), at(10))], enemies)
    for victim, reason in [(0, "same side"), (1, "another squad"), (3, "range")]:
        with pytest.raises(IllegalAction, match=reason):
            battle.cast("thiamin", target=1, victim=victim)
    battle.cast("thiamin", *TWO_SUCCESSES, NOT_DISPELLED, *(4, 5), target=1, victim=2)
    assert (battle[2].hp, battle.events[2].credit.seat) == (14, 0)


def test_riboflavin_makes_terrain_cheap():
    battle = facing(wizard("riboflavin"), gap=20, terrain=[("lake", at(12))])
    battle.cast("riboflavin", *TWO_SUCCESSES, target=0).play(Move(0, at(30)))
    assert battle[0].at.x == pytest.approx(1000 + 200 + 150, abs=1)


def test_niacin_rerolls_failed_defence_dice():
    assert damage_to_ann(blessed("niacin", fiber_g=3), 6, 6, *(1, 2, 3), *(4, 1)) == 1


def test_vitamin_b6_lengthens_a_move():
    assert blessed("vitamin_b6").play(Move(0, at(1)))[0].at == at(10 - 7)


def test_folate_adds_to_defence_rolls():
    assert damage_to_ann(blessed("folate", fiber_g=2), 6, 6, *(2, 1)) == 1


def test_vitamin_b12_rerolls_misses():
    assert damage_to_bob(blessed("vitamin_b12", sugars_g=4), 1, 2, 3, 6, *(4, 5)) == 3


def test_biotin_adds_defence_dice():
    assert damage_to_ann(blessed("biotin"), 6, 6, *(4, 4)) == 0


def test_pantothenic_acid_takes_from_attack_rolls():
    assert damage_to_ann(cursed("pantothenic_acid"), 5, 6) == 1


def test_phosphorus_does_a_die_of_damage_a_success_with_no_defence():
    battle = facing(wizard("phosphorus"), unit(fiber_g=9))
    assert battle.cast("phosphorus", *TWO_SUCCESSES, NOT_DISPELLED, 3, 4, target=1)[1].hp == 9


def test_iodine_adds_to_any_damage():
    assert damage_to_bob(cursed("iodine"), 6, 1) == 3
    assert damage_to_bob(cursed("iodine"), 1, 1) == 0


def test_magnesium_does_two_dice_a_success_within_an_inch():
    battle = facing(wizard("magnesium"), gap=1)
    assert battle.cast("magnesium", *TWO_SUCCESSES, NOT_DISPELLED, 1, 2, 3, 4, target=1)[1].hp == 6
    with pytest.raises(IllegalAction, match='reaches 1"'):
        facing(wizard("magnesium"), gap=1.1).cast("magnesium", target=1)


def test_zinc_conjures_a_gummy_of_twice_the_calories_touching_the_caster():
    battle = facing(wizard("zinc", dice=6, fat_g=0)).cast("zinc", *[1] * 6, to=at(10, 2))
    gummy = battle[2]  # 12 kcal of gummy bear weigh 3.0 g, and 1.8 g of that is sugars.
    assert (gummy.seat, gummy.piece.cost, gummy.hp, gummy.piece.attack_dice) == (0, 12, 3, 2)
    assert 0 <= gummy.gap_to(battle[0]) < 10


def test_copper_conjures_in_range_a_gummy_that_waits_a_round_and_scores_nothing():
    with pytest.raises(IllegalAction, match='reaches 12"'):
        facing(wizard("copper")).cast("copper", to=at(23))
    battle = facing(wizard("copper")).cast("copper", *TWO_SUCCESSES, to=at(22))
    assert (battle[2].at, battle[2].piece.cost, battle[2].acted) == (at(22), 2, True)
    battle.hand_to(1).play(Attack(1, 2), 6, 6)
    assert (battle[2].hp, battle.field.score(1), battle.events[2].meal.kcal) == (0, 0, 2)


@pytest.mark.parametrize(
    ("cast", "hp_left"),
    [((1, 6), [15, 14, 13, 16, 16, 16]), ((1, 1), [15, 14, 13, 12, 11, 16])],
)
def test_selenium_forks_to_the_two_nearest_in_range(cast, hp_left):
    enemies = [(unit(), at(x)) for x in (12, 14, 16, 18, 20, 30)]
    battle = Skirmish([(wizard("selenium"), at(10))], enemies)
    damage = [16 - hp for hp in hp_left if hp < 16]
    battle.cast("selenium", *cast, NOT_DISPELLED, *damage, target=1)
    assert [enemy.hp for enemy in battle.field.side(1)] == hp_left


def test_manganese_strengthens_the_spells_of_allies_in_range():
    allies = [(wizard("manganese"), at(10)), (wizard("biotin", strength=1), at(15))]
    battle = Skirmish(allies, [(unit(), at(30))]).cast("manganese", *TWO_SUCCESSES)
    battle.hand_to(0).play(Cast(1, "biotin", 1), 2, 3)
    assert strongest(battle[1].effects)["biotin"] == 1


def test_chromium_adds_attack_dice_to_each_squad_in_range():
    allies = [(wizard("chromium"), at(10)), (unit(pieces=2, hp=8), at(15)), (unit(), at(30))]
    battle = Skirmish(allies, [(unit(), at(20))]).cast("chromium", *TWO_SUCCESSES)
    assert [bool(ally.effects) for ally in battle.field.side(0)] == [True, True, False]
    assert battle.hand_to(0).play(Attack(1, 3), *[6] * 6)[3].hp == 10


def test_molybdenum_rerolls_hits():
    assert damage_to_ann(cursed("molybdenum", unit(sugars_g=3)), 6, 6, 6, *(1, 1)) == 1


def test_chloride_rerolls_successful_defence_dice():
    assert damage_to_bob(cursed("chloride", unit(fiber_g=3)), 6, 6, *(6, 6, 6), *(1, 1)) == 1


def test_no_die_is_rerolled_twice():
    battle = facing().under(0, vitamin_b12=2, molybdenum=2)
    assert damage_to_bob(battle, 1, 6, *(6, 1)) == 1
