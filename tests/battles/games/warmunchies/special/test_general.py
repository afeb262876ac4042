import pytest

from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from battles.engine.contract import Outcome
from battles.engine.geometry import INCH, gap
from battles.games.warmunchies.actions import (
    Charge,
    Disembark,
    Embark,
    EndPhase,
    Move,
    Place,
)
from battles.games.warmunchies.special import RULES
from tests.battles.games.warmunchies.skirmish import (
    FIGHT,
    Skirmish,
    army,
    at,
    facing,
    fight,
    squad,
    terrain,
)


def test_every_rule_in_the_catalogue_has_code_and_has_what_the_catalogue_says():
    assert set(RULES) == set(SPECIAL_RULES)
    for id, rule in RULES.items():
        had = {other.id for other in RULES.values() if isinstance(rule, type(other))}
        assert had == {id, *SPECIAL_RULES[id].implies}


def test_hover_takes_double_damage():
    skirmish = facing(squad(1, 1), squad(5, 1, "hover")).play(FIGHT, 6, *[1] * 5)
    assert skirmish.dice(1) == 3
    assert "hover" in skirmish.named


def test_hover_runs_and_charges_through_terrain():
    lake = [terrain("lake", 10, 12)]
    runner = Skirmish([(squad(4, 1, "hover"), 4, 12)], [(squad(4, 1), 30, 12)], scenery=lake)
    assert runner.play(Move(0, at(10, 12))).centre(0) == at(10, 12)
    charger = Skirmish([(squad(4, 1, "hover"), 4, 12)], [(squad(4, 1), 10, 12)], scenery=lake)
    assert charger.play(Charge(0, 1)).tie(FIGHT) == (4, 4)


@pytest.mark.parametrize(
    ("rules", "left"),
    [(["aircraft"], 6), (["aircraft", "hover"], 6), (["aircraft", "fun_dont_stop"], 5)],
)
def test_aircraft_takes_triple_damage_with_hover_counted_once(rules, left):
    assert facing(squad(1, 1), squad(9, 1, *rules)).play(FIGHT, 6, *[1] * 9).dice(1) == left


def test_aircraft_lands_on_odd_turns_and_leaves_on_even_ones_even_from_melee():
    skirmish = Skirmish([(squad(1, 1), 18, 12)], [(squad(1, 1, "aircraft"),)]).skip_to(2)
    assert "Land" in skirmish.prompt.text
    assert "Answer" in skirmish.refusal(EndPhase())
    assert "3" in skirmish.refusal(Place(1, at(21.9, 12)))
    skirmish.play(Place(1, at(22, 12))).play(Charge(1, 0)).skip_to(4)
    assert "aircraft" in skirmish.named
    assert (skirmish.centre(1), skirmish.state.outcome) == (None, None)
    assert "Land" in skirmish.skip_to(6).prompt.text


def convoy():
    ours = [(squad(1, 4, "carrier"), 10, 12), (squad(2, 1), 8, 12), (squad(1, 1), 10, 14)]
    return Skirmish(ours, [(squad(1, 1), 24, 12)])


def loaded(carrier, enemy_x):
    """Bob's carrier of one die, with a passenger of two models, at the mercy of Ann's unit."""
    theirs = [(squad(1, 1, carrier, grams=9), 10, 12), (squad(2, 2),)]
    phase = "assault" if enemy_x < 14 else "shoot"
    return Skirmish([(squad(1, 4), enemy_x, 12)], theirs, phase=phase).aboard(2, 1)


def test_a_carrier_holds_half_its_weight():
    skirmish = convoy().play(Embark(1, 0))
    assert "carrier" in skirmish.named
    assert skirmish.centre(1) is None
    assert "room for 0 g" in skirmish.refusal(Embark(2, 0))


def test_a_passenger_rides_along_and_may_charge_as_it_leaves_in_a_later_turn():
    skirmish = convoy().play(Embark(1, 0)).play(Move(0, at(16, 12)))
    assert "boarded this turn" in skirmish.refusal(Disembark(1, at(20, 12)))
    skirmish.skip_to(3).play(Disembark(1, at(20, 12)))
    carrier, passenger = skirmish.state.units[:2]
    assert 0 <= gap(carrier.base, passenger.base) <= INCH
    assert skirmish.play(Charge(1, 3)).state.units[1].stance == "charged"


def test_a_unit_walks_up_to_a_carrier_to_board_it_if_it_can_get_there():
    ours = [(squad(1, 4, "carrier"), 10, 12), (squad(1, 1), 4, 12), (squad(1, 1), 10, 2)]
    skirmish = Skirmish(ours, [(squad(1, 1), 30, 12)]).play(Embark(1, 0))
    assert skirmish.state.units[1].carrier == 0
    assert "within 1" in skirmish.refusal(Embark(2, 0))


def test_passengers_of_a_closed_carrier_neither_shoot_nor_are_shot():
    skirmish = loaded("carrier", 15)
    assert "inside" in skirmish.refusal(fight(0, 2))
    skirmish.state.seat = 1
    assert "inside" in skirmish.refusal(fight(2, 0))


def test_a_carrier_that_dies_full_sets_its_passengers_down_unhurt():
    skirmish = loaded("carrier", 12).play(FIGHT, 6, 6, 6, 6, 1)
    assert (skirmish.dice(1), skirmish.dice(2), skirmish.centre(2)) == (0, 4, at(10, 12))


def test_open_air_passengers_shoot_and_are_shot_but_not_assaulted():
    assert loaded("open_air", 15).tie(fight(0, 2)) == (3, 4)
    skirmish = loaded("open_air", 15)
    skirmish.state.seat = 1
    assert skirmish.tie(fight(2, 0)) == (2, 4)
    assert "inside" in loaded("open_air", 12).refusal(fight(0, 2))


def test_an_open_air_carrier_that_dies_full_makes_an_attack_on_each_carried_model():
    skirmish = loaded("open_air", 12)
    skirmish.play(FIGHT, *(6, 6, 6, 6, 1), *(6, 1, 1, 1, 1), *(6, 1, 1, 1))
    assert skirmish.dice(2) == 2
    assert "open_air" in skirmish.named


@pytest.mark.parametrize("rule", ["dreaded_dust", "sour"])
def test_dreaded_dust_takes_a_melee_die_but_never_the_last(rule):
    assert facing(squad(3, 2), squad(9, 1, rule)).tie(FIGHT) == (5, 9)
    assert facing(squad(1, 1), squad(9, 1, rule)).tie(FIGHT) == (1, 9)
    assert facing(squad(3, 2), squad(9, 1, rule), 3).tie(FIGHT) == (3, 9)


def test_sour_rerolls_a_low_die_for_each_model_in_melee():
    attack = facing(squad(2, 2, "sour"), squad(4, 1))
    attack.play(FIGHT, *(1, 2, 3, 4), *(5, 5, 5, 5), *(6, 6))
    assert (attack.rolls[0].pools[0].faces, attack.dice(1)) == ((6, 6, 4, 3), 2)
    assert "sour" in attack.named
    assert facing(squad(1, 1), squad(2, 1, "sour")).play(FIGHT, 5, *(4, 1), 6).dice(1) == 2
    assert facing(squad(1, 2, "sour"), squad(1, 1), 3).play(FIGHT, 1, 1).dice(1) == 1


def test_fruit_filled_bursts_over_every_enemy_in_melee_but_not_when_shot():
    ours = [(squad(1, 2), 9, 12), (squad(1, 1), 12, 12), (squad(1, 1), 15, 12)]
    skirmish = Skirmish(ours, [(squad(1, 1, "fruit_filled"), 10, 12)], phase="assault")
    skirmish.play(fight(0, 3), *(6, 6, 1), *(6, 1, 1), *(6, 1))
    assert [skirmish.dice(unit) for unit in range(3)] == [1, 0, 1]
    assert "fruit_filled" in skirmish.named
    assert facing(squad(1, 2), squad(1, 1, "fruit_filled"), 3).play(FIGHT, 6, 1).dice(0) == 2


def test_a_chain_of_fruit_filled_deaths_can_leave_nobody_standing():
    pie = squad(1, 1, "fruit_filled")
    skirmish = Skirmish(
        [(pie, 10, 12), (pie, 16, 12)], [(pie, 7, 12), (pie, 13, 12)], phase="assault"
    )
    skirmish.play(fight(0, 2), *(6, 1) * 4)
    assert skirmish.prompt == Outcome((), "Both armies have been eaten.")


def test_a_stack_has_a_small_base_and_half_of_it_attacks_on_the_turn_that_it_charges():
    skirmish = facing(squad(5, 2, "stack"), squad(9, 1), 4, phase="move")
    assert skirmish.state.units[0].radius == INCH // 2
    assert skirmish.play(Charge(0, 1)).tie(FIGHT) == (6, 9)
    assert "Stack" in skirmish.named
    assert facing(squad(5, 2, "stack"), squad(9, 1)).tie(FIGHT) == (10, 9)


def test_a_swarm_fields_a_squad_of_100_grams():
    swarm = squad(20, 1, "swarm")
    assert not roster_of(army(swarm)).problems
    assert roster_of(army(squad(20, 1))).problems
    assert facing(swarm, squad(1, 20)).tie(FIGHT) == (20, 20)
