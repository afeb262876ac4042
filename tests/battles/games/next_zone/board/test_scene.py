import re
from html import unescape
from random import Random

import msgspec
import pytest
from django.template.loader import render_to_string

from battles.boards.base import View
from battles.engine.contract import Outcome
from battles.engine.dice import SeededDice
from battles.engine.events import Mark
from battles.games.next_zone import RULESET
from battles.games.next_zone.board import BOARD
from battles.games.next_zone.state import ATTACKER, CHAMPION, DEFENDER, HEALER, Attack, Move, Use
from tests.battles.games.next_zone.table import GUARD_1, Table, new_game

MELEE = """
    sH .A .1 .2 n
    g  .  .C .  n
"""


def scene(table, pick=""):
    return BOARD.scene(table.game, table.state, View(table.state.seat, deciding=True, pick=pick))


def drawn(shown):
    return "".join(
        render_to_string(f"games/next_zone/{part}.html", {"board": shown.context})
        for part in ("board", "panel")
    )


def buttons(shown):
    return {choice.label: choice for choice in shown.choices}


def test_an_attack_shows_what_it_will_do_before_it_is_made():
    shown = scene(Table(MELEE, roll=4, hp={GUARD_1: 3}))
    assert buttons(shown)["Attack guard 1"].detail == "A sure 3 damage: a kill."
    assert buttons(shown)["Attack the champion"].detail == "A sure 4 damage: from 12 hp to 8."
    assert "<text>KILL</text>" in drawn(shown)
    assert "<text>−4</text>" in drawn(shown)


def test_a_preview_names_the_items_at_work():
    table = Table(MELEE, roll=2, inventory=("hot_sauce",)).play(Use("hot_sauce"))
    detail = buttons(scene(table))["Attack the champion"].detail
    assert detail == "A sure 6 damage (2 rolled, +4 Hot Sauce): from 12 hp to 6."


def test_a_heal_shows_its_gain_and_its_cost():
    shown = scene(Table(MELEE, seat=HEALER, roll=5, hp={ATTACKER: 6}))
    assert (
        buttons(shown)["Heal the attacker"].detail == "From 6 hp to 8, for 5 of your 15 resources."
    )
    assert "<text>+2</text>" in drawn(shown)


def test_a_tile_says_what_it_gives_and_what_it_risks():
    page = drawn(scene(Table(MELEE, seat=HEALER, hp={HEALER: 4})))
    assert 'aria-label="Move to A2. Pick up an item"' in page
    assert 'aria-label="Move to B2. Open to attack, 50% to be killed"' in page


def test_staying_beside_an_enemy_shows_the_odds():
    odds = buttons(scene(Table(MELEE, hp={ATTACKER: 6})))["Stay put"].odds
    assert (odds.damage.mean, odds.kill_chance) == pytest.approx((3.5, 1 / 6))


def test_what_cannot_be_tapped_says_why():
    shown = scene(Table(MELEE, inventory=("espresso",)))
    assert 'data-why="Guard 2 is not within one tile of the attacker."' in drawn(shown)
    assert 'data-why="Only the healer can heal."' in drawn(shown)
    assert 'data-why="Every way there is blocked."' in drawn(shown)
    assert "needs a dead teammate" in buttons(shown)["Espresso"].why_not


def test_the_defender_picks_a_unit_to_see_its_reach():
    table = Table(MELEE, seat=DEFENDER)
    assert "nz-spot" not in drawn(scene(table))
    picked = scene(table, pick=str(CHAMPION))
    assert 'id="tile-D2"' in drawn(picked)
    assert buttons(picked)["Attack the attacker"].action == Attack(CHAMPION, ATTACKER)


@pytest.mark.parametrize("pick", ["0", "3", "99", "-1", "²", "\x00"])
def test_a_pick_that_makes_no_sense_is_ignored(pick):
    table = Table(MELEE, seat=DEFENDER, hp={GUARD_1: 0})
    assert drawn(scene(table, pick)) == drawn(scene(table))


@pytest.mark.parametrize("seat", [None, HEALER, DEFENDER])
def test_everyone_sees_every_character_sheet_but_is_offered_nothing_out_of_turn(seat):
    table = Table(MELEE, hp={ATTACKER: 5, CHAMPION: 7}, resources=9, inventory=("butter",))
    shown = BOARD.scene(table.game, table.state, View(seat, marks=[Mark("move", (0, 1), (1, 0))]))
    page = drawn(shown)
    assert all(figure in page for figure in ("5/8", "6/6", "9/15", "7/12", "Butter"))
    assert 'class="nz-trail" d="M0 1L1 0"' in page
    assert not shown.choices
    assert not re.search("data-(action|pick|drag)", page)


def test_through_a_whole_game_the_page_offers_exactly_the_legal_actions():
    game, dice, rng = new_game(), SeededDice("page"), Random(3)
    state, _ = game.start(dice)
    while not isinstance(game.prompt(state), Outcome):
        unit = rng.choice(state.playable())
        shown = BOARD.scene(game, state, View(state.seat, deciding=True, pick=str(unit)))
        tapped = re.findall('data-action="(.*?)"', drawn(shown))
        offered = {msgspec.json.decode(unescape(tap), type=game.action_type) for tap in tapped}
        offered |= {choice.action for choice in shown.choices if choice.action}
        legal = set(game.options(state))
        assert offered <= legal
        assert all(isinstance(a, Move | Attack) and a.unit != unit for a in legal - offered)
        state, _ = game.apply(state, RULESET.bots["easy"](game, state, rng), dice)
    assert "nz-die" not in drawn(BOARD.scene(game, state, View()))
