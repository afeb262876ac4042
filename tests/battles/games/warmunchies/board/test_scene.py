import re
from itertools import islice
from random import Random

import pytest
from django.template.loader import render_to_string

from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from battles.boards import BOARDS
from battles.boards.base import View
from battles.engine.dice import QuickDice
from battles.games.warmunchies.actions import Charge, Disembark, Embark, Flee
from tests.battles.games.warmunchies.armies import random_game, states_of
from tests.battles.games.warmunchies.skirmish import FIGHT, Skirmish, facing, fight, squad

BOARD = BOARDS["warmunchies"]


def scene(skirmish, pick=""):
    view = View(seat=skirmish.prompt.seat, deciding=True, pick=pick)
    return BOARD.scene(skirmish.game, skirmish.state, view)


def taps(scene):
    return {piece.id: piece.choice for piece in scene.context["drawing"].pieces}


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_selected_the_board_offers_a_way_on_and_only_legal_actions(seed):
    game, rng = random_game(seed), Random(seed)
    for state, _ in islice(states_of(game, seed, ("random", "easy")), 0, 120, 2):
        pick = rng.choice(["", "next", "flee", "\x00", *map(str, range(len(state.units)))])
        shown = BOARD.scene(game, state, View(seat=0, deciding=True, pick=pick))
        assert state.outcome or any(not choice.why_not for choice in shown.choices)
        for choice in (*shown.choices, *taps(shown).values()):
            if choice and choice.action:
                game.apply(state, choice.action, QuickDice(rng))


def test_a_spectator_is_offered_nothing():
    skirmish = facing(squad(1, 4), squad(1, 4), 4)
    shown = BOARD.scene(skirmish.game, skirmish.state, View())
    html = "".join(
        render_to_string(f"games/warmunchies/{part}.html", {"board": shown.context})
        for part in ("board", "panel")
    )
    assert not shown.choices
    assert not re.search("data-(action|pick|place|drag)", html)


def test_a_target_shows_its_range_dice_and_odds_and_an_illegal_one_says_why():
    theirs = [(squad(1, 1), 8.5, 12), (squad(1, 1), 30, 12)]
    shown = taps(scene(Skirmish([(squad(1, 2), 4, 12)], theirs, phase="shoot")))
    near, far = shown["unit-1"], shown["unit-2"]
    assert (near.action, near.detail) == (fight(0, 1), '3.5" away, 1 die against 1')
    assert near.odds.kill_chance == pytest.approx(15 / 36)
    assert "Out of range" in far.why_not


def test_a_selected_unit_shows_its_reach_its_charges_and_its_carriers():
    ours = [(squad(1, 1), 10, 12), (squad(1, 4, "carrier"), 10, 15)]
    shown = scene(Skirmish(ours, [(squad(1, 1), 16, 12)]), pick="0")
    assert {"move", "run"} <= {reach.kind for reach in shown.context["drawing"].reaches}
    assert {Charge(0, 2), Embark(0, 1)} <= {choice.action for choice in shown.choices}


def test_a_passenger_can_be_picked_and_unloaded():
    ours = [(squad(1, 1),), (squad(1, 4, "carrier"), 10, 15)]
    skirmish = Skirmish(ours, [(squad(1, 1), 30, 12)]).aboard(0, 1)
    assert "0" in [choice.pick for choice in scene(skirmish).choices]
    assert isinstance(scene(skirmish, pick="0").context["drawing"].place, Disembark)


def test_burning_energy_shows_the_odds_both_ways():
    yes, no = scene(facing(squad(1, 4, "energy_filled"), squad(1, 4)).play(FIGHT)).choices
    assert (yes.detail, no.detail) == ("8 dice against 4", "4 dice against 4")
    assert yes.odds.damage.mean > no.odds.damage.mean


def test_only_a_player_who_has_chosen_to_flee_can_do_so_by_tapping_the_table():
    skirmish = facing(squad(1, 1), squad(1, 1)).play(FIGHT, 1, 1)
    assert scene(skirmish).context["drawing"].place is None
    assert isinstance(scene(skirmish, pick="flee").context["drawing"].place, Flee)


@pytest.mark.django_db
def test_the_rulebook_has_an_anchor_for_every_rule(client):
    page = client.get("/rules/warmunchies/").text
    assert sorted(re.findall(r'id="rule-(\w+)"', page)) == sorted(SPECIAL_RULES)
