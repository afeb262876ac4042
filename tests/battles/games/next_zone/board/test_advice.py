"""What the prompt says to do, and which button is red."""

from random import Random

import pytest

from battles.engine.contract import Outcome
from battles.engine.dice import QuickDice
from battles.games import RULESETS
from battles.games.next_zone.board import BOARD
from battles.games.next_zone.state import ATTACKER, DEFENDER, HEALER
from tests.battles.games.next_zone.table import GUARD_1, GUARD_2, Table, new_game

OPEN = "sH .A .  .  n  .  .1 .C"
MELEE = "sH .  .A .1 .  n  .  .C"
CORNERED = "sH .C .A .1 .  .  n"
CORNERED_ON_GOLD = "sH .C .  n1 nA"
HEMMED_IN = """
    sH .C # .A .1 #
    #  #  # .  .  .
    #  #  # #  #  n
"""
WAITING = "sH .C .1 .  nA n"
ONE_STEP = ".C .1 .  .  .A n  nH s"
BLOCKED = ".C .  .A .1 n  nH s"
WEAK = {"hp": {ATTACKER: 2}}  # Five rolls in six would knock it out.
WAIT = "You win when the healer is on the gold too."


def advice(table):
    """The prompt after the roll, and the labels of the red buttons that lead to an action."""
    red, pick = [], ""
    hint = BOARD.select(table.game, table.state, pick, exact=False).hint
    while pick is not None:
        choices = BOARD.select(table.game, table.state, pick, exact=False).choices
        chosen = [choice for choice in choices if choice.primary]
        red += [choice.label for choice in chosen]
        pick = chosen[0].pick if chosen else None
    return hint.partition(". ")[2], red


@pytest.mark.parametrize(
    ("drawing", "state", "words", "red"),
    [
        (OPEN, {"roll": 2}, "Tap a dot to move toward the gold.", []),
        (OPEN, {"roll": 3}, "Tap a dot to move onto the gold.", []),
        (ONE_STEP, {}, "Tap a dot on the gold to win!", []),
        (WAITING, {}, f"Keep to the gold. {WAIT}", ["Stay put"]),
        (
            CORNERED_ON_GOLD,
            WEAK,
            "You cannot get away. Hold the gold, and fight!",
            ["Hit guard 1 for 3"],
        ),
        (MELEE, WEAK, "You are in danger. Tap a green dot to get away, or fight.", []),
        (
            MELEE,
            {"hp": {ATTACKER: 1, GUARD_1: 3}},
            "Tap a glowing enemy to hit, or a dot to move.",
            ["Knock out guard 1"],
        ),
        (
            CORNERED,
            WEAK,
            "You cannot get away. Fight!",
            ["Hit guard 1 for 3"],
        ),
        (
            CORNERED,
            {"house": {"engagement": False}},
            "You cannot get away. Fight!",
            ["Hit guard 1 for 3"],
        ),
        (
            HEMMED_IN,
            {"roll": 4},
            "You cannot get away, as a move ends on the first striped tile. Fight!",
            ["Hit guard 1 for 4"],
        ),
        (
            "s .  .H .1 .C .A n",
            {"seat": HEALER, "hp": {HEALER: 1}},
            "You are in danger. Tap a green dot to get away.",
            [],
        ),
    ],
)
def test_a_hero_is_told_the_plain_thing_to_do(drawing, state, words, red):
    assert advice(Table(drawing, **state)) == (words, red)


@pytest.mark.parametrize(
    ("drawing", "state", "item", "name"),
    [
        (MELEE, {"roll": 2}, "hot_sauce", "Hot Sauce"),  # 2 + 4 takes a guard's 6 hp.
        (MELEE, {"roll": 4}, "popping_candy", "Popping Candy"),  # So does 4 + 2.
        (CORNERED, WEAK, "candy_shell", "Candy Shell"),
        (CORNERED, WEAK, "butter", "Butter"),
        (BLOCKED, {}, "butter", "Butter"),
        (CORNERED_ON_GOLD, WEAK, "fortune_cookie", "Fortune Cookie"),  # A 6 would fell the guard.
    ],
)
def test_an_item_is_advised_where_it_makes_the_difference(drawing, state, item, name):
    words, red = advice(Table(drawing, inventory=("espresso", item), **state))
    assert words.startswith(f"Use the {name} first, to ")
    assert red == ["Use it…", f"Use the {name}"]


@pytest.mark.parametrize("roll", [1, 6])
def test_a_weapon_is_kept_if_the_guard_would_stand_or_fall_either_way(roll):
    words, _ = advice(Table(MELEE, roll=roll, inventory=("hot_sauce", "popping_candy")))
    assert words.startswith("Tap a glowing enemy")


def test_an_only_item_is_used_in_one_tap():
    assert advice(Table(BLOCKED, inventory=("butter",)))[1] == ["Use it"]


def test_espresso_is_advised_while_the_teammate_has_turns_to_miss():
    table = Table(OPEN, inventory=("espresso",))
    table.state = table.state.with_unit(HEALER, hp=0, misses=2)
    assert advice(table)[0] == "Use the Espresso first, to bring the healer back sooner."
    table.state = table.state.with_unit(HEALER, misses=0)
    assert advice(table)[0].endswith("onto the gold. The healer is back before the enemy’s turn.")


def test_the_last_hero_standing_is_told_to_run_from_any_chance_of_losing():
    table = Table(MELEE, hp={ATTACKER: 6})  # Only a 6 would knock it out.
    assert advice(table)[1] == ["Hit guard 1 for 3"]
    table.state = table.state.with_unit(HEALER, hp=0, misses=2)
    words = "If you both fall, you lose. Tap a green dot to get away, or fight."
    assert advice(table) == (words, [])


def test_a_hero_alone_on_the_gold_is_told_what_is_at_stake():
    table = Table(WAITING)
    table.state = table.state.with_unit(HEALER, hp=0, misses=2)
    words = "Wait on the gold for the healer. If you both fall, you lose."
    assert advice(table) == (words, ["Stay put"])


def test_a_hero_who_cannot_survive_a_hit_is_told_so():
    words, _ = advice(Table(CORNERED, hp={ATTACKER: 1}))
    assert words == "You cannot get away. The next hit will knock you out, so go down fighting!"


def test_a_knock_out_is_not_called_certain_while_the_healer_can_help_first():
    table = Table("#  .H # #  # \n.C .A .1 n s", hp={ATTACKER: 1}, roll=1)
    assert advice(table)[0] == "You cannot get away. Fight, and hope to be healed!"
    stay = BOARD.select(table.game, table.state, "", exact=False).choices[-1]
    assert stay.odds.words == "Being hit here would knock you out, unless healed"


def test_of_several_targets_the_one_that_can_be_knocked_out_is_red():
    assert advice(Table("sH .1 .A .2 .C n", hp={GUARD_2: 3}))[1] == ["Knock out guard 2"]
    table = Table("s .A .1 .H .C n", seat=DEFENDER, hp={HEALER: 2})
    assert advice(table)[1] == ["Knock out the healer"]


def test_whatever_is_advised_in_a_whole_battle_is_one_legal_thing():
    game, rng, advised = new_game(), Random(3), 0
    state, _ = game.start(dice := QuickDice(rng))
    while not isinstance(game.prompt(state), Outcome):
        red = [it for it in BOARD.select(game, state, "", exact=False).choices if it.primary]
        assert len(red) <= 1
        assert not any(game.refusal(state, it.action) for it in red if it.action)
        advised += len(red)
        state, _ = game.apply(state, RULESETS["next_zone"].bots["easy"](game, state, rng), dice)
    assert advised
