import pytest

from battles.engine.events import Credit, Modifier
from battles.games.warmunchies.actions import (
    Charge,
    Fight,
    Flee,
    StrikeBack,
)
from battles.games.warmunchies.state import Ref
from tests.battles.games.warmunchies.skirmish import (
    FIGHT,
    Skirmish,
    at,
    facing,
    fight,
    squad,
    terrain,
    vehicle,
)


def test_the_melee_example_of_the_source_gives_one_hit_and_one_overkill():
    bears, kisses = squad(5, 2, grams=2), squad(5, 1, grams=1)
    skirmish = facing(bears, kisses, grams_per_die=1)
    skirmish.play(FIGHT, *(1, 2, 2, 3, 4, 5, 5, 5, 6, 6), *(6, 6, 6, 5, 4))
    assert skirmish.dice(1) == 3
    assert skirmish.rolls[0].text.endswith("1 hit, and 1 overkill from spare dice.")
    assert skirmish.rolls[0].pools[0].successes == (4,)


def test_the_shooting_example_of_the_source_kills_with_three_overkill():
    cannons, kisses = squad(2, 25, grams=25), squad(3, 1, grams=1)
    skirmish = facing(cannons, kisses, 24, scenery=[terrain("hill", 18, 12)], grams_per_die=1)
    skirmish.play(FIGHT, *(1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6), *(6, 6, 6))
    roll = skirmish.rolls[0]
    assert roll.pools[0].modifiers == (
        Modifier("dice", 50),
        Modifier("range", -16),
        Modifier("cover", -16),
    )
    assert roll.text.endswith("no hits, and 3 overkill from spare dice.")
    assert skirmish.state.outcome.winners == (0,)


def test_ties_and_unpaired_dice_do_nothing():
    assert facing(squad(4, 1), squad(2, 1)).play(FIGHT, 5, 5, 5, 5, 5, 5).dice(1) == 2
    assert facing(squad(1, 1), squad(4, 1)).play(FIGHT, 6, 1, 1, 1, 1).dice(1) == 3


@pytest.mark.parametrize(("attack", "left"), [(7, 3), (8, 2), (12, 2), (13, 1)])
def test_overkill_is_one_damage_for_each_full_five_dice_beyond_the_defender(attack, left):
    skirmish = facing(squad(1, attack), squad(3, 1))
    skirmish.tie(FIGHT)
    assert skirmish.dice(1) == left


@pytest.mark.parametrize(("inches", "dice"), [(3, 6), (5.99, 6), (6, 4), (11.9, 2)])
def test_each_model_loses_a_die_for_each_full_three_inches(inches, dice):
    assert facing(squad(2, 4), squad(9, 1), inches).tie(FIGHT) == (dice, 9)


def test_a_shot_with_no_dice_left_is_refused():
    assert "Out of range" in facing(squad(2, 4), squad(1, 1), 12).refusal(FIGHT)


@pytest.mark.parametrize(
    ("piece", "dice"),
    [
        (terrain("hill", 8, 12), 4),
        (terrain("fence", 8, 12), 4),
        (terrain("lake", 8, 12), 6),
        (terrain("hill", 8, 18), 6),
        (terrain("hill", 4, 12), 6),  # The shooter stands in it.
    ],
)
def test_cover_is_tall_terrain_on_the_line_and_doubles_the_loss(piece, dice):
    assert facing(squad(1, 8), squad(9, 1), 6, scenery=[piece]).tie(FIGHT) == (dice, 9)


def test_damage_falls_on_the_damaged_model_first():
    skirmish = Skirmish(
        [(squad(2, 1), 4, 12), (squad(2, 1), 6, 10)], [(squad(3, 3), 6, 12)], phase="assault"
    )
    assert skirmish.play(fight(0, 2), 6, 6, *[1] * 9).models(2) == [1, 3, 3]
    skirmish.play(StrikeBack(), *[1] * 7, 6, 6)
    assert skirmish.play(fight(1, 2), 6, 6, *[1] * 7).models(2) == [2, 3]


def test_the_killer_is_served_the_model_and_credited_its_share_of_the_cost():
    skirmish = facing(squad(3, 1), squad(4, 2, name="Kiss")).play(FIGHT, 6, 6, 6, *[1] * 8)
    (meal,) = [event.meal for event in skirmish.events if event.meal]
    assert (meal.killer, meal.snack, meal.grams, meal.kcal) == (0, "Kiss", 10, 40)
    assert [event.credit for event in skirmish.events if event.credit] == [Credit(0, 0, 15)]


def test_units_in_melee_neither_shoot_nor_are_shot():
    skirmish = Skirmish(
        [(squad(1, 8), 4, 12), (squad(1, 8), 20, 12)],
        [(squad(1, 8), 6, 12), (squad(1, 8), 12, 12)],
        phase="shoot",
    )
    assert "cannot shoot" in skirmish.refusal(fight(0, 3))
    assert "cannot be shot" in skirmish.refusal(fight(1, 2))
    assert skirmish.tie(fight(1, 3)) == (6, 8)


def test_a_unit_attacks_once_a_turn():
    ours = [(squad(1, 8), 4, 12), (squad(1, 8), 4, 16)]
    skirmish = Skirmish(ours, [(squad(1, 8), 12, 12)], phase="shoot")
    skirmish.tie(fight(0, 2))
    assert "has attacked" in skirmish.refusal(fight(0, 2))


def test_an_assault_reaches_only_under_three_inches():
    theirs = [(squad(1, 1), 7.99, 12), (squad(1, 1), 4, 16)]
    skirmish = Skirmish([(squad(1, 1), 4, 12)], theirs, phase="assault")
    assert "melee reaches" in skirmish.refusal(fight(0, 2))
    assert skirmish.tie(fight(0, 1)) == (1, 1)


def test_a_survivor_strikes_back_with_what_it_has_left():
    skirmish = facing(squad(2, 1), squad(3, 1)).play(FIGHT, 6, 1, 2, 2, 2)
    assert (skirmish.prompt.seat, skirmish.prompt.reaction.kind) == (1, "flee")
    assert skirmish.play(StrikeBack(), 6, 1, 2, 2).dice(0) == 1


def test_a_unit_that_flees_takes_one_more_attack_and_goes_up_to_twelve_inches():
    skirmish = facing(squad(1, 1), squad(3, 1)).play(FIGHT, 1, 2, 2, 2)
    assert "12" in skirmish.refusal(Flee(at(17.1, 12)))
    assert "3" in skirmish.refusal(Flee(at(7.9, 12)))
    skirmish.play(Flee(at(17, 12)), 6, 2, 2, 2)
    assert (skirmish.dice(1), skirmish.centre(1)) == (2, at(17, 12))


def test_a_unit_with_nowhere_to_go_strikes_back_unasked():
    ring = [(squad(1, 1), 1.5, 0.5), (squad(1, 1), 0.5, 1.5)]
    skirmish = Skirmish(ring, [(squad(1, 1), 0.5, 0.5)], phase="assault")
    assert skirmish.play(fight(0, 2), 1, 1, 6, 1).dice(0) == 0


@pytest.mark.parametrize(
    ("models", "scenery", "dice"),
    [
        (4, [terrain("lake", 10, 12)], 3),
        (1, [terrain("lake", 10, 12)], 1),
        (4, [terrain("lake", 11.9, 12)], 4),  # It stops outside the target's terrain,
        (4, [terrain("lake", 11.9, 12), terrain("fence", 6.5, 12)], 3),  # but crosses another.
        (4, [terrain("fence", 6.5, 12)], 4),  # The target is in the open.
    ],
)
def test_charging_through_terrain_at_a_target_in_terrain_costs_a_die(models, scenery, dice):
    skirmish = Skirmish([(squad(models, 1), 4, 12)], [(squad(4, 1), 10, 12)], scenery=scenery)
    assert skirmish.play(Charge(0, 1)).tie(FIGHT) == (dice, 4)


def test_there_is_no_penalty_in_the_terrain_that_the_attacker_started_in():
    skirmish = Skirmish(
        [(squad(4, 1), 7.9, 12)], [(squad(4, 1), 12.1, 12)], scenery=[terrain("fence", 10, 12)]
    )
    assert skirmish.play(Charge(0, 1)).tie(FIGHT) == (4, 4)


def test_sections_attack_and_are_attacked_one_by_one():
    titan = squad(1, 26, grams=130)
    skirmish = facing(titan, titan, 3)
    skirmish.play(Fight(Ref(0, 0), Ref(1, 1)), *[6] * 19, *[1] * 6)
    assert skirmish.models(1) == [20]
    assert [event.meal.grams for event in skirmish.events if event.meal] == [30]
    assert "has attacked" in skirmish.refusal(Fight(Ref(0, 0), Ref(1, 0)))
    assert "no such section" in skirmish.refusal(Fight(Ref(0, 1), Ref(1, 1)))
    assert skirmish.tie(Fight(Ref(0, 1), Ref(1, 0))) == (5, 20)


def test_a_vehicle_takes_damage_in_order_and_only_its_front_piece_defends():
    wagon = vehicle(squad(1, 2, name="Bumper"), squad(1, 4, "tough", name="Hull"))
    ours = [(squad(1, 4), 4, 12), (squad(1, 4), 8, 7)]
    skirmish = Skirmish(ours, [(wagon, 8.5, 12)], phase="shoot")
    assert skirmish.play(fight(0, 2), 6, 6, 1, *[1] * 6).models(2) == [4]
    assert skirmish.play(fight(1, 2), 6, 6, 1, *[1] * 3).models(2) == [3]


def test_a_vehicle_piece_changes_only_its_own_dice():
    wagon = vehicle(squad(1, 5, "cocktail"), squad(1, 5))
    skirmish = facing(wagon, squad(9, 1), 6, scenery=[terrain("hill", 8, 12)])
    assert skirmish.tie(FIGHT) == (3 + 1, 9)
    spent = vehicle(squad(1, 1, "flexible_melee"), squad(1, 5))
    assert facing(spent, squad(9, 1), 3).tie(FIGHT) == (0 + 4, 9)


def test_what_counts_once_counts_once_in_a_vehicle():
    wagon = vehicle(squad(1, 4, "flexible_melee"), squad(1, 4, "flexible_melee"))
    assert facing(wagon, squad(9, 1), 3).tie(FIGHT) == (3 + 3 - 1, 9)
