from random import Random

import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.boards.base import View
from battles.engine.contract import Outcome
from battles.engine.dice import QuickDice
from battles.games.lite import RULESET
from battles.games.lite.actions import Attack, Cast, Move
from battles.games.lite.board import BOARD
from tests.battles.games.lite.skirmish import Skirmish, at, facing, unit, wizard


def scene_of(battle, pick=""):
    return BOARD.scene(battle.game, battle.state, View(seat=0, deciding=True, pick=pick))


def taps(scene):
    return [piece.choice for piece in scene.context["drawing"].pieces]


def after(battle, *steps):
    """The scene after tapping pieces, by number, and pressing buttons, by their first words."""
    scene = scene_of(battle)
    for step in steps:
        if isinstance(step, int):
            choice = taps(scene)[step]
        else:
            choice = next(choice for choice in scene.choices if choice.label.startswith(step))
        scene = scene_of(battle, choice.pick)
    return scene


def test_a_target_shows_its_odds_and_takes_a_second_tap_to_attack():
    battle = facing(terrain=[("fence", at(14))])
    aim = taps(after(battle, 0))[1]
    assert (aim.action, aim.odds.damage.mean) == (None, pytest.approx(2 / 3))
    assert aim.detail == '5" away, 2 dice at 5+ (−1 cover), no defence'
    assert taps(after(battle, 0, 1))[1].action == Attack(0, 1)


def test_a_target_out_of_range_says_why_and_offers_to_close():
    battle = facing(gap=15)
    refusal, advance, _ = after(battle, 0, 1).choices
    assert 'range of Snack is 12"' in refusal.why_not
    assert "into range" in advance.detail
    assert scene_of(battle.play(advance.action)).choices[0].action == Attack(0, 1)


def test_a_spell_is_offered_on_its_targets_and_others_say_why_not():
    own, enemy = taps(after(facing(wizard("iodine")), 0, "Cast a spell", "Iodine"))
    assert (own.why_not, enemy.action) == ("Iodine is cast on an enemy.", Cast(0, "iodine", 1))


def test_thiamin_asks_for_a_target_and_then_a_victim():
    battle = Skirmish([(wizard("thiamin"), at(10))], [(unit(), at(15)), (unit(), at(25))])
    scene = after(battle, 0, "Cast a spell", "Thiamin", 1)
    assert taps(scene)[2].action == Cast(0, "thiamin", target=1, victim=2)


def test_a_tap_on_the_table_moves_or_conjures():
    battle = facing(wizard("copper"))
    assert isinstance(after(battle, 0).context["drawing"].place, Move)
    assert after(battle, 0, "Cast a spell", "Copper").context["drawing"].place.spell == "copper"


def test_an_effect_shows_on_the_table_and_in_the_panel():
    context = {"board": scene_of(facing().under(1, vitamin_d=3)).context}
    for template in ("games/lite/board.html", "games/lite/panel.html"):
        assert "Vitamin D: It rolls 3 fewer defence dice." in render_to_string(template, context)


@pytest.mark.parametrize("pick", ["x", "1:1::-1", "1:-1::-1", "2:0::-1", "1:²::-1", "1:99::0"])
def test_a_stale_or_nonsense_pick_selects_nothing(pick):
    assert scene_of(facing(), pick).choices == scene_of(facing()).choices


def test_whoever_is_not_deciding_is_offered_nothing():
    battle = facing()
    scene = BOARD.scene(battle.game, battle.state, View(seat=1, pick="1:0::-1"))
    assert (list(scene.choices), taps(scene)) == ([], [None, None])


def test_a_whole_battle_can_be_played_by_pressing_whatever_is_offered():
    rng = Random(3)
    game, dice = RULESET.game(RULESET.sample_setup(rng)), QuickDice(rng)
    state, pick, played = game.start(dice)[0], "", set()
    while not isinstance(prompt := game.prompt(state), Outcome):
        scene = BOARD.scene(game, state, View(prompt.seat, deciding=True, pick=pick))
        choice = rng.choice([*scene.choices, *filter(None, [rng.choice(taps(scene))])])
        if choice.action:
            state, _ = game.apply(state, choice.action, dice)
            played.add(type(choice.action))
        elif choice.pick is not None:
            pick = choice.pick
        else:
            assert choice.why_not
    assert played >= {Move, Attack, Cast}


def test_the_rulebook_has_an_anchor_for_every_spell(client, db):
    page = client.get(reverse("battles:rulebook", args=["lite"])).text
    assert [spell for spell in SPELLS if f'id="rule-{spell}"' not in page] == []
