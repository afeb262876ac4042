"""The Hint button: who gets one, and that what it says is so."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import msgspec
import pytest

from battles import lobby
from battles.engine.contract import Prompt
from battles.engine.dice import QuickDice
from battles.engine.geometry import Point
from battles.games import RULESETS
from battles.games.robots import state as robots
from battles.games.warmunchies.actions import Charge, Move
from battles.lessons.catalogue import lessons
from battles.table.hints import Hint
from battles.views import hints
from tests.battles.tables import address, battle_between, loaded, play_on, post_action


@pytest.fixture(autouse=True)
def threads_for_pools(monkeypatch):
    with ThreadPoolExecutor(1) as pool:
        for name in ("bot_pool", "controls_pool"):
            monkeypatch.setattr(hints, name, lambda: pool)
        yield


def ask(client, battle, **fields):
    return client.post(address("hint", battle), {"seen": battle.number, **fields})


def hint_at_opening(lesson_id, action):
    lesson = lessons()[lesson_id]
    game = lesson.ruleset.game(lesson.setup)
    return Hint(lesson.game_id, game, lesson.opening_position(game).state, action).selection()


@pytest.mark.parametrize("game", RULESETS)
def test_a_hint_plays_nothing_and_its_button_plays_it(guest, game):
    bots = ["easy"] * (RULESETS[game].game.seat_counts.start - 1)
    battle = play_on(battle_between(guest, *bots, game=game), lambda now: now.waiting_on == 0)
    assert 'id="hint" disabled>' in guest.get(battle.get_absolute_url()).text
    hint = ask(guest, battle).json()
    assert loaded(battle).number == battle.number
    action = msgspec.json.encode(hint["choices"][0]["action"]).decode()
    assert post_action(guest, battle, action).status_code == 200
    assert ask(guest, battle).status_code == 409


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_every_kind_of_move_gets_a_sentence(ruleset):
    rng = Random(0)
    game, dice = ruleset.game(ruleset.sample_setup(rng)), QuickDice(rng)
    state, _ = game.start(dice)
    for _ in range(30):
        if not isinstance(game.prompt(state), Prompt):
            break
        action = ruleset.bots["easy"](game, state, rng)
        hint = Hint(ruleset.id, game, state, action).selection()
        assert hint.hint[0].isupper()
        assert hint.hint.endswith(".")
        assert hint.choices[0].action == action
        state, _ = game.apply(state, action, dice)


def test_there_is_none_against_a_person(new_guest):
    ann, bob = new_guest(), new_guest()
    for battle in (battle_between(ann, bob), battle_between(ann, ann)):
        assert ask(ann, battle).status_code == 422
        assert 'id="hint" disabled hidden>' in ann.get(battle.get_absolute_url()).text
    assert ask(bob, battle_between(ann, "easy")).status_code == 403


def test_a_stand_in_is_still_a_person_and_a_teammate_is_no_opponent(new_guest):
    ann, bob = new_guest(), new_guest()
    battle = battle_between(ann, bob)
    battle.seats.filter(number=1).update(bot="easy")
    assert not loaded(battle).offers_hints_to(ann.player)
    assert battle_between(ann, bob, "easy", game="next_zone").offers_hints_to(ann.player)
    assert not battle_between(ann, "easy", bob, game="next_zone").offers_hints_to(ann.player)


def test_a_hint_is_the_same_whatever_the_seed(guest):
    battle = lobby.lesson_battle(lessons()["take-aim"], guest.player)
    first = ask(guest, battle).json()
    battle.seed = "another"
    battle.save(update_fields=["seed"])
    assert ask(guest, battle).json() == first


def test_a_charge_shows_its_target_and_odds():
    hint = hint_at_opening("first-bite", Charge(0, 1))
    assert hint.hint.endswith("Likely to do 1 damage.")
    assert (hint.selected, hint.looks) == ("0", {"1": "target"})
    assert hint.taps["1"].action == Charge(0, 1)


@pytest.mark.parametrize(
    ("to", "reason"),
    [
        (Point(450, 1150), "From there it can shoot Tomato."),
        (Point(450, 1050), "That closes in on the nearest enemy, Tomato."),  # A run has no shot.
        (Point(100, 1530), "That keeps it further from the nearest enemy, Tomato."),
    ],
)
def test_a_move_says_what_it_sets_up(to, reason):
    hint = hint_at_opening("take-aim", Move(0, to))
    assert hint.hint.startswith(reason)
    assert [mark.end for mark in hint.marks] == [to]


def test_a_robot_is_promised_a_shot_only_within_a_stick():
    near, short = (hint_at_opening("robots", robots.Move(Point(1800, y))) for y in (1450, 1550))
    assert near.hint.startswith("From there it can attack Crust Bucket.")
    assert short.hint == "That closes in on the nearest enemy, Crust Bucket."
