import re
from itertools import islice
from random import Random

import msgspec
import pytest

from armybuilder.rules.armies.samples import sample_armies
from armybuilder.rules.missions import MISSIONS
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from battles.engine.battlefield.spices import SPICES
from battles.engine.controls import every_selection
from battles.engine.dice import QuickDice
from battles.games.warmunchies import carrying
from battles.games.warmunchies.actions import (
    Answer,
    BoostedFight,
    Charge,
    Disembark,
    Embark,
    EndPhase,
    Flee,
    StrikeBack,
)
from battles.games.warmunchies.board import BOARD
from battles.games.warmunchies.state import Pending, Ref
from tests.battles.games.warmunchies.armies import random_game, states_of
from tests.battles.games.warmunchies.skirmish import (
    FIGHT,
    Skirmish,
    facing,
    fight,
    new_game,
    squad,
    terrain,
)


def select(skirmish, pick=""):
    return BOARD.select(skirmish.game, skirmish.state, pick, exact=True)


def draw(skirmish):
    return BOARD.draw(skirmish.game, skirmish.state)


@pytest.mark.parametrize("seed", range(3))
def test_every_selection_offers_a_way_on_and_only_legal_actions_whose_events_name_pieces(seed):
    game, rng = random_game(seed), Random(seed)
    for state, _ in islice(states_of(game, seed, ("random", "easy")), 0, 120, 5):
        selections = every_selection(
            lambda pick, at=state: BOARD.select(game, at, pick, exact=True)
        )
        selection = rng.choice(list(selections.values()))
        assert state.outcome or any(not choice.why_not for choice in selection.choices)
        for choice in (*selection.choices, *selection.taps.values()):
            if choice.action:
                after, events = game.apply(state, choice.action, QuickDice(rng))
                pieces = {piece.id for piece in BOARD.draw(game, after).pieces}
                assert {event.piece for event in events if event.kind} <= pieces
                assert all(event.rule_name for event in events if event.rule)
                assert all(event.kind for event in events if event.mark or event.meal)


def test_the_scene_says_how_to_win_what_the_number_is_and_what_terrain_does():
    scenery = [terrain("hill", 20, 5), terrain("lake", 20, 18)]
    scene = draw(facing(squad(2, 2, "sour"), squad(1, 4), 4, scenery=scenery))
    assert re.search("Eat the whole enemy army.*its dice", scene.goal)
    assert [(each.name, "cover" in each.text) for each in scene.scenery] == [
        ("Burger hill", True),
        ("Pancake lake", False),
    ]
    assert [(fact.name, fact.value) for fact in scene.pieces[0].facts] == [
        ("Models", "2 with 2 dice"),
        ("Sour", SPECIAL_RULES["sour"].text),
    ]


def test_a_blow_is_an_attack_then_damage_then_a_meal_and_the_eaten_piece_keeps_its_id():
    skirmish = facing(squad(1, 2, name="Bar"), squad(2, 1, name="Drop")).play(FIGHT, 6, 6, 1, 1)
    assert [(e.kind, e.piece, e.target, e.amount, e.text) for e in skirmish.events] == [
        ("attack", "0", "1", 2, "Bar attacked Drop: 2 hits."),
        ("damage", "1", "", 2, "Drop took 2 damage: nothing left."),
        ("eat", "1", "", 0, "Chomp! 2 pieces of Drop became a snack."),
    ]
    scene = draw(skirmish)
    assert (scene.pieces[1].id, scene.pieces[1].at, scene.pieces[1].states) == (
        "1",
        None,
        ("eaten",),
    )
    assert scene.standings == ("10 points", "0 points")


def test_a_target_shows_its_range_dice_and_odds_and_an_illegal_one_says_why():
    theirs = [(squad(1, 1), 8.5, 12), (squad(1, 1), 30, 12)]
    taps = select(Skirmish([(squad(1, 2), 4, 12)], theirs, phase="shoot")).taps
    near, far = taps["1"], taps["2"]
    assert (near.action, near.detail) == (fight(0, 1), '3.5" away, 1 die against 1')
    assert near.odds.words == "Might hurt it"
    assert "42% to kill" in near.odds.figures  # One die beats another 15 times in 36.
    assert "Out of range" in far.why_not


def test_large_pools_are_estimated_until_the_exact_odds_are_asked_for():
    skirmish = facing(squad(1, 6), squad(1, 6), grams_per_die=1)
    quick = BOARD.select(skirmish.game, skirmish.state, "", exact=False)
    assert "estimate" in quick.taps["1"].odds.figures
    assert "estimate" not in select(skirmish).taps["1"].odds.figures


def test_a_selected_unit_shows_its_reach_and_a_tap_charges_an_enemy_or_boards_a_carrier():
    ours = [(squad(1, 1), 10, 12), (squad(1, 4, "carrier"), 10, 15)]
    selection = select(Skirmish(ours, [(squad(1, 1), 16, 12)]), pick="0")
    key = {area.kind: area.name for area in selection.areas}
    assert (key["move"], key["run"]) == ("Walk: can still shoot", "Run: no shooting this turn")
    assert (selection.taps["1"].action, selection.taps["2"].action) == (Embark(0, 1), Charge(0, 2))


def test_the_charge_with_a_button_is_the_one_that_should_do_most_and_not_the_nearest():
    skirmish = Skirmish([(squad(4, 1), 10, 12)], [(squad(8, 1), 15, 12), (squad(2, 1), 10, 18)])
    assert select(skirmish, "0").choices[0].action == Charge(0, 2)


def test_a_charger_whose_target_is_gone_is_told_of():
    ours = [(squad(1, 1), 12, 12), (squad(1, 1, name="Late"), 20, 12)]
    skirmish = Skirmish(ours, [(squad(1, 1), 16, 12), (squad(1, 1), 34, 22)])
    skirmish.play(Charge(0, 2)).play(Charge(1, 2)).play(fight(0, 2), 6, 1)
    assert "Late had nothing left to attack." in [event.text for event in skirmish.events]


def test_after_a_charge_the_prompt_says_when_it_strikes_and_the_charger_strikes_first():
    ours = [(squad(1, 1), 18, 12), (squad(1, 1), 10, 12), (squad(1, 1), 2, 2)]
    skirmish = Skirmish(ours, [(squad(1, 1), 16, 12)])
    skirmish.play(Charge(1, 3))
    assert select(skirmish).hint.endswith("Close fights begin when you are done moving.")
    while skirmish.state.phase != "assault":
        skirmish.play(EndPhase())
    assert select(skirmish).selected == "1"


def test_a_passenger_can_be_picked_and_unloaded():
    ours = [(squad(1, 1),), (squad(1, 4, "carrier"), 10, 15)]
    skirmish = Skirmish(ours, [(squad(1, 1), 30, 12)]).aboard(0, 1)
    assert "0" in [choice.pick for choice in select(skirmish).choices]
    assert isinstance(select(skirmish, pick="0").place, Disembark)


def test_deploy_for_me_puts_passengers_where_they_can_board_without_moving():
    samples = sample_armies("warmunchies")
    game, dice = new_game(samples["cocoa-crusade"], samples["cookie-armada"]), QuickDice(Random(1))
    state = game.start(dice)[0]
    for _ in range(2):
        for_me = BOARD.select(game, state, "", exact=False).choices[0]
        assert for_me.label == "Deploy for me"
        state = game.apply(state, for_me.action, dice)[0]
    field = game.view(state)
    units = {field.name(unit): unit for unit in field.units}
    for rider, carrier in [("Rolo Boarders", "Kit Kat Transport"), ("Deckhands", "Pop-Tart Barge")]:
        spot = carrying.boarding_spot(field, units[rider], units[carrier])
        assert spot == units[rider].base.centre


def test_burning_energy_shows_the_odds_both_ways_and_what_each_standing_order_does():
    choices = select(facing(squad(1, 4, "energy_filled"), squad(1, 4)).play(FIGHT)).choices
    assert [choice.detail[:16] for choice in choices[:2]] == [
        "8 dice against 4",
        "4 dice against 4",
    ]
    assert [(choice.label, choice.action, choice.order) for choice in choices[2:]] == [
        ("Always double", Answer(True), "always"),
        ("Never double", Answer(False), "never"),
    ]


def test_a_shot_that_needs_energy_is_never_offered_with_no_dice():
    skirmish = facing(squad(1, 2, "energy_filled"), squad(1, 1), 6)
    shot = select(skirmish).taps["1"]
    assert (shot.action, "Needs Energy-Filled" in shot.detail) == (
        BoostedFight(Ref(0), Ref(1)),
        True,
    )
    assert skirmish.tie(shot.action) == (2, 1)
    assert skirmish.dice(0) == 1
    asked = facing(squad(1, 2, "energy_filled"), squad(1, 1), 6).play(FIGHT)
    assert select(asked).choices[1].label == "Do not attack"
    assert "no rule to boost" in facing(squad(1, 2), squad(1, 1)).refusal(shot.action)


@pytest.mark.parametrize(
    ("rule", "faces", "question"),
    [
        ("swarm", (6, 6, 1, 1, 1), "Milk hit Bears for 2. Strike back, or flee?"),
        ("swarm", (1,) * 5, "Milk attacked Bears, and did no damage. Strike back, or flee?"),
        ("melty", (6, 6, 1, 1, 1), "Milk hit Bears for 2. Melt, to take 1 less?"),
        ("worm", (6, 6, 1, 1, 1), "Milk hit Bears for 2. Split the model"),
    ],
)
def test_a_question_says_what_led_to_it(rule, faces, question):
    skirmish = facing(squad(1, 2, name="Milk"), squad(1, 3, rule, name="Bears"))
    assert skirmish.play(FIGHT, *faces).prompt.text.startswith(question)


def test_a_flee_question_of_the_first_release_claims_no_damage_that_it_did_not_store():
    skirmish = facing(squad(1, 1, name="Milk"), squad(1, 1, name="Bears"))
    stored = {"type": "stand", "attacker": [0, 0], "target": [1, 0], "escape": [1500, 1200]}
    skirmish.state.pending = (msgspec.convert(stored, Pending),)
    assert skirmish.prompt.text == "Milk attacked Bears. Strike back, or flee?"


def test_the_standing_orders_on_fleeing_do_as_they_say_and_only_who_flees_taps_the_table():
    skirmish = facing(squad(1, 1), squad(1, 1)).play(FIGHT, 1, 1)
    orders = {choice.label: choice for choice in select(skirmish).choices if choice.order}
    for label, kind in [("Always flee", Flee), ("Always strike back", StrikeBack)]:
        assert isinstance(orders[label].action, kind)
        assert getattr(skirmish.prompt.reaction, orders[label].order) == orders[label].action
    assert select(skirmish).place is None
    assert isinstance(select(skirmish, pick="flee").place, Flee)


@pytest.mark.parametrize("pick", ["x", "99", "1", "\x00"])
def test_a_pick_that_is_no_unit_of_ours_selects_nothing(pick):
    selection = select(facing(squad(1, 1), squad(1, 1), 20, phase="move"), pick)
    assert (selection.selected, selection.choices[-1].action) == ("", EndPhase())


@pytest.mark.django_db
def test_the_rulebook_has_an_anchor_for_every_rule(client):
    page = client.get("/rules/warmunchies/").text
    rules = [*SPECIAL_RULES, *MISSIONS, *SPICES, "parry", "points"]
    assert sorted(re.findall(r'id="rule-(\w+)"', page)) == sorted(rules)
