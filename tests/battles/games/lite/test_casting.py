import pytest

from battles.engine.contract import IllegalAction
from battles.games.lite.actions import Attack, Cast, Hold
from battles.games.lite.effects import strongest
from tests.battles.games.lite.skirmish import Skirmish, at, facing, unit, wizard


def held(fighter):
    return strongest(fighter.effects)


@pytest.mark.parametrize(
    ("strength", "generous", "successes"),
    [(2, False, 1), (4, False, 3), (4, True, 4), (1, True, 1), (90, False, 5), (6, True, 5)],
)
def test_a_die_under_the_strength_succeeds_and_a_six_never(strength, generous, successes):
    battle = facing(wizard("biotin", strength, dice=6), generous_spells=generous)
    assert held(battle.cast("biotin", 1, 2, 3, 4, 5, 6, target=0)[0]) == {"biotin": successes}


def test_a_strength_of_one_is_too_weak():
    with pytest.raises(IllegalAction, match="too weak"):
        facing(wizard("biotin", strength=1)).cast("biotin", target=0)


def test_each_piece_casts_with_its_trans_fat_and_cholesterol():
    battle = facing(wizard("biotin", dice=1, pieces=2, hp=8, cholesterol_mg=2))
    assert held(battle.cast("biotin", *[1] * 6, target=0)[0]) == {"biotin": 6}


def test_the_target_dispels_from_any_distance_and_others_within_their_spell_range():
    near, far = unit(fat_g=5, saturated_fat_g=2, cholesterol_mg=1), unit(fat_g=4)
    battle = Skirmish(
        [(wizard("iodine", dice=3), at(10))],
        [(unit(), at(20)), (near, at(10, 6)), (far, at(10, 18))],
    )
    battle.cast("iodine", 1, 1, 1, *(6, 6, 5, 1), target=1)
    assert held(battle[1]) == {"iodine": 1}


def test_with_no_successes_left_nothing_happens():
    battle = facing(wizard("phosphorus")).cast("phosphorus", 1, 6, 6, target=1)
    assert (battle[1].hp, battle.events[0].text.endswith("Nothing happens.")) == (16, True)


def test_a_target_must_be_in_spell_range():
    with pytest.raises(IllegalAction, match='reaches 12"'):
        facing(wizard("iodine"), gap=12.5).cast("iodine", target=1)


def test_with_no_fat_a_squad_casts_only_on_itself():
    allies = [(wizard("iron", fat_g=0), at(10)), (unit(), at(11))]
    battle = Skirmish(allies, [(unit(), at(30))])
    with pytest.raises(IllegalAction, match="only its caster"):
        battle.cast("iron", target=1)
    assert "iron" in held(battle.cast("iron", 1, 1, target=0)[0])


def test_an_effect_lasts_to_the_end_of_its_casters_next_activation():
    battle = facing(wizard("iron")).cast("iron", 1, 1, target=0)
    battle.play(Hold(0)).play(Hold(1)).play(Hold(1)).play(Attack(0, 1), 1, 1)
    assert "iron" in held(battle[0])
    assert held(battle.play(Hold(0))[0]) == {}
    assert battle.events[0].text == "Iron wears off Snack."


def test_an_effect_ends_when_its_caster_is_eaten():
    battle = Skirmish([(unit(), at(10))], [(unit(hp=1), at(15)), (unit(), at(30))])
    battle.under(0, caster=1, iodine=1).under(0, caster=2, vitamin_d=1).play(Attack(0, 1), 6, 6)
    assert held(battle[0]) == {"vitamin_d": 1}


def test_of_the_same_spell_twice_the_stronger_holds_while_it_lasts():
    battle = facing(wizard("biotin")).cast("biotin", 1, 1, target=0)
    battle.play(Hold(0)).play(Hold(1)).play(Hold(1)).play(Cast(0, "biotin", 0), 1, 6)
    assert held(battle[0]) == {"biotin": 2}
    assert held(battle.play(Hold(0))[0]) == {"biotin": 1}
