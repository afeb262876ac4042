"""The match layer, on a throwaway game: players nibble a biscuit, and the last bite wins."""

import hashlib

import pytest
from msgspec import Struct

from battles.engine.aftermath import plates
from battles.engine.contract import Game, Outcome, Prompt, Reaction, ReactionKind, Setup
from battles.engine.dice import SeededDice
from battles.engine.eating import EatingPreference
from battles.engine.events import Event, Meal
from battles.engine.match import Match, Preferences


class Biscuit(Struct, frozen=True):
    left: int
    seat: int = 0
    offered: bool = False


class Nibble(Game):
    reactions = {"crumb": ReactionKind("Take a crumb")}
    allergens = ("milk",)
    stomach = None

    @classmethod
    def sample_entries(cls, seats, rng):
        return (None,) * seats

    def start(self, dice):
        return Biscuit(left=3), []

    def prompt(self, state):
        if not state.left:
            return Outcome((1 - state.seat,), "The last bite.")
        reaction = Reaction("crumb", "bite", "wait") if state.offered else None
        return Prompt(state.seat, "Go on.", reaction)

    def options(self, state):
        return iter(["bite"] if state.left == 1 else ["bite", "wait", "roll", "offer"])

    def apply(self, state, action, dice):
        if action == "roll":
            dice.roll()
        meal = Meal(state.seat, "Biscuit", 5, 30, self.allergens) if action == "bite" else None
        after = Biscuit(state.left - bool(meal), 1 - state.seat, action == "offer")
        return after, [Event(f"{action}.", meal=meal)]

    def round(self, state):
        return 1

    def stomach_kcal(self):
        return self.stomach


def play(*actions, ann=None, bob=None, **rules):
    game = Nibble(Setup(None, (None, None), ("Ann", "Bob")))
    vars(game).update(rules)
    match = Match(game, "seed", [ann or Preferences(), bob or Preferences()])
    step = match.start()
    for action in actions:
        step = match.play(step.position, step.waiting_on, action)
    return step


def texts(step):
    return [event.text for event in step.events]


def test_a_prompt_with_one_option_answers_itself():
    step = play("bite", "bite")
    assert texts(step) == ["bite. It goes to Bob.", "bite. It goes to Ann."]
    assert (step.waiting_on, step.position.outcome.winners) == (None, (0,))


@pytest.mark.parametrize(
    ("order", "told", "waiting_on"),
    [("ask", [], 1), ("always", ["bite. It goes to Bob."], 0), ("never", ["wait."], 0)],
)
def test_a_standing_order_answers_a_reaction(order, told, waiting_on):
    step = play("offer", bob=Preferences({"crumb": order}))
    assert (texts(step), step.waiting_on) == (["offer.", *told], waiting_on)


def test_undo_never_crosses_a_roll_a_meal_or_another_players_decision():
    assert play("wait").undoable
    assert not play("roll").undoable
    assert not play("bite").undoable
    assert not play("offer", bob=Preferences({"crumb": "never"})).undoable


@pytest.mark.parametrize(("feeds", "eater"), [("me", 0), ("opponent", 1), ("audience", None)])
def test_the_killer_says_who_eats(feeds, eater):
    assert (
        play("bite", ann=Preferences(diner=EatingPreference(feeds))).events[0].meal.eater == eater
    )


def test_the_referee_is_an_eater_apart_from_the_audience():
    event = play("bite", ann=Preferences(diner=EatingPreference("referee"))).events[0]
    assert event.text.endswith("It goes to the referee.")
    assert list(plates([event])) == ["referee"]


@pytest.mark.parametrize(
    ("allergens", "eater"), [(("milk",), None), (None, None), (("soybeans",), 1), ((), 1)]
)
def test_nobody_is_fed_what_may_hold_their_allergen(allergens, eater):
    step = play(
        "bite",
        ann=Preferences(diner=EatingPreference("opponent")),
        bob=Preferences(diner=EatingPreference(allergies=frozenset({"milk"}))),
        allergens=allergens,
    )
    assert step.events[0].meal.eater == eater


def test_unknown_allergens_do_not_stop_an_eater_with_no_allergy():
    assert play("bite", allergens=None).events[0].meal.eater == 0


@pytest.mark.parametrize(("stomach", "outcome"), [(30, None), (29, (0,))])
def test_a_player_made_to_eat_past_their_stomach_forfeits(stomach, outcome):
    ended = play(
        "bite", ann=Preferences(diner=EatingPreference("opponent")), stomach=stomach
    ).position.outcome
    assert (ended and ended.winners) == outcome


def test_an_allergy_is_no_way_round_the_stomach_limit():
    allergic = Preferences(diner=EatingPreference(allergies=frozenset({"milk"})))
    step = play(
        "bite", ann=Preferences(diner=EatingPreference("opponent")), bob=allergic, stomach=29
    )
    assert (step.events[0].meal.eater, step.position.outcome.winners) == (None, (0,))


def test_giving_up_hands_the_win_to_the_opponent():
    match = Match(Nibble(Setup(None, (None, None), ("Ann", "Bob"))), "seed", [Preferences()] * 2)
    step = match.concede(match.start().position, 0, "Ann resigned.")
    assert step.position.outcome == Outcome((1,), "Ann resigned.")


def test_a_die_depends_on_the_seed_and_its_place_alone():
    third = int(hashlib.sha256(b"seed:2").hexdigest(), 16) % 20 + 1
    dice = SeededDice("seed")
    dice.pool(2)
    assert dice.roll(20) == SeededDice("seed", 2).roll(20) == third
