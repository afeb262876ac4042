from random import Random
from xml.etree import ElementTree

import pytest
from django.template.loader import render_to_string

from battles.boards import BOARDS
from battles.boards.base import View
from battles.engine.contract import Outcome, Setup
from battles.engine.dice import QuickDice
from battles.games.warriors.game import Warriors
from battles.games.warriors.state import Bag, DeployForMe, EndTurn, HouseRules, LetGo, Save
from tests.battles.games.warriors.table import ANN, BOB, Table, attack, move, sq

BOARD = BOARDS["warriors"]


def scene(table, pick="", *, deciding=True):
    return BOARD.scene(table.game, table.state, View(ANN, deciding, pick))


def drawn(shown):
    """The drawing's parts, by id."""
    svg = render_to_string("games/warriors/board.html", {"board": shown.context})
    return {it.get("id"): it for it in ElementTree.fromstring(svg.strip()).iter() if it.get("id")}


def test_a_selected_piece_shows_its_reach_with_the_cost_of_each_square():
    spots = scene(Table("S t"), "A1").context["offered"].spots
    assert {spot.square.name: spot.actions for spot in spots} == {
        **dict.fromkeys(["A2", "B2"], 1),
        **dict.fromkeys(["A3", "B3", "C3", "C2", "C1"], 2),
    }


def test_an_enemy_in_reach_can_be_aimed_at_and_the_others_say_why_not():
    parts = drawn(scene(Table("t S . s s"), "B1"))
    assert parts["square-D1"].get("data-pick") == "B1>D1"
    assert parts["square-A1"].get("data-why") == "A Soldier cannot hurt a Tank."
    assert "cannot get there" in parts["square-E1"].get("data-why")


@pytest.mark.parametrize(
    ("drawing", "bags", "target", "words", "kill_chance"),
    [
        ("S s", ("S", "s"), "B1", "Eats the Soldier on B1.", 1),
        ("S s", ("S", "m"), "B1", "Eats the Soldier on B1, unless a Medic saves it.", 1),
        ("S m", ("S", "s"), "B1", "Wounds the Medic on B1. A second attack will eat it.", 0),
        (
            "S . m",
            ("S", "s"),
            "C1",
            "Moves to B1 first. Wounds the Medic on C1. "
            "You have no attack left to finish it, so it will heal.",
            0,
        ),
        (
            "S . b b t",
            ("M", "s"),
            "C1",
            "Moves to B1 first. Eats the Berzerker on C1. The blast takes your Soldier on B1, "
            "their Berzerker on D1, their Tank on E1, Medics aside.",
            1,
        ),
    ],
)
def test_an_attack_says_what_it_will_do_before_it_is_made(
    drawing, bags, target, words, kill_chance
):
    strike = scene(Table(drawing, bags), f"A1>{target}").choices[0]
    assert (strike.action.target, strike.detail) == (sq(target), words)
    assert (strike.odds.damage.mean, strike.odds.kill_chance) == (1, kill_chance)


def test_everything_that_a_blast_would_take_is_marked():
    badges = scene(Table("S b t s"), "A1>B1").context["offered"].badges
    assert badges == dict.fromkeys(map(sq, ["A1", "B1", "C1"]), "eaten")


def test_an_attacker_that_must_walk_up_is_shown_where_it_would_stand():
    assert scene(Table("O . . s"), "A1>D1").context["offered"].ghost.square == sq("C1")


def test_the_aim_is_kept_for_a_second_blow_after_walking_up():
    table = Table("O . t").play(attack("A1", "C1", via="B1"))
    actions = [choice.action for choice in scene(table, "A1>C1").choices]
    assert actions == [attack("B1", "C1"), None, EndTurn()]


def test_the_medic_question_offers_the_bag_each_medic_on_the_board_and_no():
    table = Table("S n m", ("S", "m")).play(attack("A1", "B1"))
    shown = scene(table)
    assert [choice.action for choice in shown.choices] == [Save(), Save(sq("C1")), LetGo()]
    tappable = {key for key, part in drawn(shown).items() if part.get("data-action")}
    assert tappable == {"bag-1-blue", "square-C1"}


def test_deployment_is_one_tap_if_you_like():
    assert scene(Table("", turn=0)).choices[0].action == DeployForMe()


def test_an_enemy_can_be_inspected_but_not_played():
    offered = scene(Table("t . S"), "A1").context["offered"]
    assert {square.name for square in offered.shaded} == {"B1", "A2", "B2"}
    assert offered.spots == []


def test_someone_who_is_not_deciding_is_offered_nothing():
    shown = scene(Table("S s"), "A1>B1", deciding=False)
    assert not shown.choices
    assert not any(part.get("role") == "button" for part in drawn(shown).values())


@pytest.mark.parametrize("pick", ["Z99", ">", ">B1", "red", "A1>A1", "A1>Z9>", "B1>A1", "\0"])
def test_a_stale_pick_offers_no_action(pick):
    assert not any(choice.action for choice in scene(Table("S s"), pick).choices)


def test_a_long_lull_is_counted_in_the_status():
    assert scene(Table("S", turn=13).play(move("A1", "C1"))).status.endswith("13 of 50 quiet turns")


def test_a_name_stays_text_in_the_drawing():
    table = Table("S s", seat=BOB)
    table.game = Warriors(Setup(HouseRules(), (Bag(), Bag()), ('"><script>', "Bob")))
    for deciding in True, False:
        label = drawn(scene(table, deciding=deciding))["square-A1"].get("aria-label")
        assert label == "\"><script>'s Soldier on A1"


def test_whatever_the_board_offers_during_a_battle_is_legal():
    rng = Random(2)
    game = Warriors(BOARD.ruleset.sample_setup(rng))
    state, _ = game.start(QuickDice(rng))
    tried = set()
    while not isinstance(prompt := game.prompt(state), Outcome):
        pick = ""
        for _ in range(3):
            offered = BOARD.scene(game, state, View(prompt.seat, True, pick)).context["offered"]
            choices = [*offered.buttons, *offered.bag.values(), *offered.pieces.values()]
            for choice in choices + [spot.choice for spot in offered.spots[::7]]:
                if choice.action:
                    game.after(state, choice.action)
                    tried.add(type(choice.action))
            picks = [choice.pick for choice in choices if choice.pick]
            pick = rng.choice([it for it in picks if ">" in it] or picks or [""])
        state = game.after(state, BOARD.ruleset.bots["easy"](game, state, rng))
    assert tried == set(game.action_type.__args__)
