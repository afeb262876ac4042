"""Parry, missions and spices. The sites of a 36" table are at 9", 18" and 27" along its middle."""

from random import Random

import pytest
from msgspec.structs import replace

from armybuilder.rules.missions import MISSIONS
from battles.engine.battlefield.spices import Jar
from battles.engine.contract import IllegalAction, Setup
from battles.engine.dice import QuickDice
from battles.engine.selfplay import play_out
from battles.games.warmunchies import RULESET
from battles.games.warmunchies.actions import (
    EndPhase,
    Flee,
    Move,
    NameChief,
    StrikeBack,
    TakeSpice,
    UseSpice,
)
from battles.games.warmunchies.game import HouseRules, Warmunchies
from tests.battles.games.warmunchies.skirmish import (
    FIGHT,
    Skirmish,
    army,
    at,
    facing,
    fight,
    new_game,
    squad,
)

ONE, FOUR = squad(1, 1), squad(1, 4)


def standing(skirmish, **changes):
    skirmish.state.objectives = replace(skirmish.state.objectives, **changes)
    return skirmish


def holding(skirmish, spice):
    skirmish.state.jars = (Jar(spice), Jar())
    return skirmish


@pytest.mark.parametrize(
    ("attack", "defence", "parry", "pools"),
    [(3, 8, False, (3, 8)), (3, 8, True, (3, 3)), (8, 3, True, (8, 3))],
)
def test_parry_gives_the_defender_no_more_dice_than_the_attacker(attack, defence, parry, pools):
    assert facing(squad(1, attack), squad(1, defence), parry=parry).tie(FIGHT) == pools


@pytest.mark.parametrize(("parry", "second_strikes"), [(False, 1), (True, 0)])
def test_under_parry_a_unit_strikes_back_once_a_turn(parry, second_strikes):
    ours = [(FOUR, 10, 12), (FOUR, 12, 10), (FOUR, 14, 12)]
    skirmish = Skirmish(ours, [(FOUR, 12, 12)], phase="assault", parry=parry)
    skirmish.tie(fight(0, 3))
    skirmish.tie(StrikeBack())
    skirmish.tie(fight(1, 3))
    assert len(skirmish.play(StrikeBack(), *[4] * 8 * second_strikes).rolls) == second_strikes


def test_a_pot_scores_for_more_units_within_three_inches_and_only_as_a_round_ends():
    # Bases are 1" across. At 9", two against a big one; at 18", 3.1" off; at 27", 3" off.
    ours = [(ONE, 8, 15), (ONE, 10, 15), (ONE, 18, 15.6)]
    theirs = [(FOUR, 9, 9), (ONE, 27, 8.5)]
    skirmish = Skirmish(ours, theirs, mission="hold")
    assert skirmish.skip_to(2).state.objectives.scores == (0, 0)
    assert skirmish.skip_to(3).state.objectives.scores == (1, 1)
    assert [pot.holder for pot in skirmish.state.objectives.sites] == [0, None, 1]


def test_reaching_the_target_wins_at_once_unless_the_scores_are_level():
    last = MISSIONS["hold"].target - 1
    sides = [(ONE, 9, 14)], [(ONE, 27, 10)]
    assert (
        not standing(Skirmish(*sides, mission="hold"), scores=(last, last)).skip_to(3).state.outcome
    )
    ahead = standing(Skirmish(*sides, mission="hold"), scores=(2, last)).skip_to(3)
    assert ahead.state.outcome.winners == (1,)


def test_after_the_last_round_the_missions_score_comes_before_what_was_eaten():
    skirmish = Skirmish([(ONE, 2, 22)], [(squad(2, 1), 34, 2)], mission="raid")
    skirmish.state.units[1].sections = (
        (skirmish.state.units[1].sections[0][0]._replace(models=1),),
    )
    outcome = standing(skirmish, scores=(0, 1)).skip_to(21).state.outcome
    assert outcome.reason == "After round 10, Bob leads by 1 sprinkle to 0."


def test_a_unit_picks_up_one_sprinkle_and_scores_it_near_its_own_edge():
    skirmish = Skirmish([(ONE, 18, 15)], [(ONE, 2, 2)], mission="raid").skip_to(5)
    objectives = skirmish.state.objectives
    assert (objectives.bearers, [site.sprinkles for site in objectives.sites]) == ((0,), [3, 2, 3])
    objectives = skirmish.play(Move(0, at(18, 20.5))).skip_to(7).state.objectives
    assert (objectives.bearers, objectives.scores) == ((), (1, 0))


def test_a_sprinkle_is_dropped_where_its_bearer_is_eaten_or_flees():
    eaten = standing(facing(FOUR, ONE, mission="raid"), bearers=(1,))
    spot = eaten.centre(1)
    eaten.play(FIGHT, 6, 6, 6, 6, 1)
    fled = standing(facing(FOUR, FOUR, mission="raid"), bearers=(1,))
    start = fled.centre(1)
    fled.tie(FIGHT)
    fled.tie(Flee(at(14, 12)))
    for skirmish, place in ((eaten, spot), (fled, start)):
        objectives = skirmish.state.objectives
        assert objectives.bearers == ()
        assert (objectives.sites[-1].at, objectives.sites[-1].sprinkles) == (place, 1)


def test_eating_the_chief_wins_though_its_army_stands():
    theirs = [(ONE, 11.2, 12), (FOUR, 30, 2)]
    skirmish = Skirmish([(FOUR, 10, 12)], theirs, phase="assault", mission="chief")
    outcome = standing(skirmish, chiefs=(0, 1)).play(FIGHT, 6, 6, 6, 6, 1).state.outcome
    assert (outcome.winners, outcome.reason) == ((0,), "Bob's chief has been eaten.")


def test_the_easy_bot_sends_its_army_ahead_of_its_chief():
    ours = [(ONE, 5, 22), (FOUR, 10, 22)]
    skirmish = standing(Skirmish(ours, [(FOUR, 30, 2)], mission="chief"), chiefs=(0, 2))
    action = RULESET.bots["easy"](skirmish.game, skirmish.state, Random(0))
    assert (type(action), action.unit) == (Move, 1)


def test_chief_and_spice_are_chosen_in_deployment_and_the_biggest_unit_leads_by_default():
    game = new_game(army(ONE, FOUR), army(ONE, FOUR), mission="chief", spices=True)
    dice = QuickDice(Random(0))
    state, _ = game.start(dice)
    first = state.first
    with pytest.raises(IllegalAction, match="no spice 'salt'"):
        game.apply(state, TakeSpice("salt"), dice)
    with pytest.raises(IllegalAction, match="not yours"):
        game.apply(state, NameChief(2 - 2 * first), dice)
    for action in (TakeSpice("ginger"), NameChief(2 * first), EndPhase(), EndPhase()):
        state, _ = game.apply(state, action, dice)
    assert state.objectives.chiefs == ((0, 3), (1, 2))[first]
    assert (state.jars[first], state.jars[1 - first]) == (Jar("ginger"), Jar())


def test_cinnamon_triples_the_dice_and_doubles_the_damage_taken():
    skirmish = holding(facing(squad(1, 3), FOUR), "cinnamon").play(UseSpice(0))
    assert skirmish.tie(FIGHT) == (9, 4)  # Overkill takes one of Bob's dice.
    assert skirmish.play(StrikeBack(), 6, 1, 1, 3, 3, 3).dice(0) == 1


def test_nutmeg_stops_all_damage_and_ginger_doubles_it():
    numb = holding(facing(ONE, FOUR), "nutmeg").play(UseSpice(0))
    numb.tie(FIGHT)
    assert numb.play(StrikeBack(), 6, 6, 6, 6, 1).dice(0) == 1
    sore = holding(facing(ONE, FOUR), "ginger").play(UseSpice(1))
    assert sore.play(FIGHT, 6, 1, 1, 1, 1).dice(1) == 2


def test_pepper_stops_an_enemy_attacking_until_its_players_next_turn():
    skirmish = holding(facing(FOUR, FOUR), "pepper")
    assert skirmish.refusal(UseSpice(0)) == "Pepper goes on an enemy unit."
    assert skirmish.play(UseSpice(1)).refusal(UseSpice(1)) == "You have no spice to sprinkle."
    assert skirmish.play(EndPhase()).state.turn == 3  # Bob had nothing that he could do.
    assert skirmish.play(EndPhase()).tie(fight(1, 0)) == (4, 4)


@pytest.mark.parametrize("mission", MISSIONS)
def test_random_play_finishes_every_mission(mission):
    armies = Warmunchies.starter_entries(2, Random(0))
    house_rules = HouseRules(parry=True, mission=mission, spices=True)
    game = Warmunchies(Setup(house_rules, armies, ("Ann", "Bob")))
    assert play_out(game, [RULESET.bots["random"]] * 2, mission).rounds <= 10
