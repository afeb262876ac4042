import re
from random import Random

import pytest
from django.urls import reverse

from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.engine.contract import Outcome, Setup
from battles.engine.dice import QuickDice
from battles.games.lite.actions import Attack, Cast, Engage, Hold, Move
from battles.games.lite.board import BOARD
from battles.games.lite.game import Lite
from battles.games.lite.spell_summaries import SUMMARIES
from battles.games.lite.state import HouseRules
from tests.battles.games.lite.skirmish import Skirmish, at, facing, unit, wizard


def select(battle, pick=""):
    return BOARD.select(battle.game, battle.state, pick, exact=True)


def after(battle, *steps):
    """The selection after tapping pieces, by number, and pressing buttons, by their first words."""
    selection = select(battle)
    for step in steps:
        if isinstance(step, int):
            choice = selection.taps[str(step)]
        else:
            choice = next(choice for choice in selection.choices if choice.label.startswith(step))
        selection = select(battle, choice.pick)
    return selection


def test_a_squad_with_a_target_is_selected_unasked_and_its_whole_turn_is_one_tap():
    ann = [(unit(), at(1, 1)), (unit(), at(10))]
    selection = select(Skirmish(ann, [(unit(), at(16))], terrain=[("fence", at(14))]))
    main, tap = selection.choices[0], selection.taps["2"]
    assert (selection.selected, main.primary, main.action) == ("1", True, Engage(1, 2))
    assert (tap.action, tap.detail) == (Attack(1, 2), "2 dice at 5+ (−1 cover), no defence")
    assert tap.odds.words == "Likely to do 1 damage"  # One of two dice hits 5 times in 9.


def test_a_double_tap_on_a_squad_attacks_nothing():
    battle = Skirmish([(unit("Ace"), at(10)), (unit("Bee"), at(10, 14))], [(unit(), at(16))])
    assert [choice.label for choice in select(battle).choices if choice.pick] == []
    assert after(battle, 1).selected == "1"
    assert "1" not in after(battle, 1).taps


def test_a_target_out_of_range_says_why_and_offers_to_close():
    closing = after(facing(gap=13), 1)
    assert 'range of Snack is 12"' in closing.hint
    assert (closing.choices[0].label, closing.choices[0].action) == (
        "Move up and attack Snack",
        Engage(0, 1),
    )
    assert "still out of range" in after(facing(gap=20), 1).choices[0].detail


def test_after_one_order_only_the_others_are_offered():
    moved = select(facing().play(Move(0, at(9))))
    assert ([choice.action for choice in moved.choices], moved.place) == (
        [Attack(0, 1), Hold(0)],
        None,
    )
    attacked = select(facing().play(Attack(0, 1), 1, 1))
    assert ([choice.action for choice in attacked.choices], attacked.taps) == ([Hold(0)], {})


def test_every_spell_on_the_label_is_listed_and_one_that_cannot_be_cast_says_why():
    caster = unit(spells={"iron": 6, "vitamin_c": 6, "iodine": 6}, trans_fat_g=2)
    *spells, _ = after(facing(caster), "Cast a spell").choices
    assert (spells[0].label, spells[0].odds.words) == ("Iron", "Likely to work")
    reasons = {choice.label: choice.why_not for choice in spells[1:]}
    assert reasons["Vitamin C"] == "No piece of Snack is wounded."
    assert "spell range comes from fat" in reasons["Iodine"]


def test_every_spell_is_summed_up_with_no_algebra():
    assert SUMMARIES.keys() == SPELLS.keys()
    assert not re.search(r"\d|\bn\b", " ".join(SUMMARIES.values()))


def test_a_spell_is_offered_on_its_targets_and_one_out_of_reach_says_why_not():
    battle = Skirmish([(wizard("iodine"), at(10))], [(unit(), at(15)), (unit(), at(30))])
    taps = after(battle, "Cast a spell", "Iodine").taps
    assert taps["1"].action == Cast(0, "iodine", 1)
    assert 'Iodine reaches 12"' in taps["2"].why_not


def test_thiamin_asks_for_a_target_and_then_a_victim():
    battle = Skirmish([(wizard("thiamin"), at(10))], [(unit(), at(15)), (unit(), at(25))])
    taps = after(battle, "Cast a spell", "Thiamin", 1).taps
    assert taps["2"].action == Cast(0, "thiamin", target=1, victim=2)


def test_a_tap_on_the_table_moves_or_conjures():
    battle = facing(wizard("copper"))
    assert isinstance(select(battle).place, Move)
    assert after(battle, "Cast a spell", "Copper").place.spell == "copper"


def test_a_piece_shows_its_effects_and_its_figures_as_they_now_stand():
    battle = facing(theirs=unit(fiber_g=5)).under(1, vitamin_d=3)
    piece = BOARD.draw(battle.game, battle.state).pieces[1]
    assert [badge.title for badge in piece.badges] == ["Vitamin D: It rolls 3 fewer defence dice."]
    assert {fact.name: fact.value for fact in piece.facts}["Defence"] == "2 dice"


@pytest.mark.parametrize("pick", ["x", "1", "-1", "²", "0:nonsense", "0::99", ":::"])
def test_a_nonsense_pick_is_as_none(pick):
    assert select(facing(), pick) == select(facing())


def test_a_whole_battle_can_be_played_by_pressing_whatever_is_offered():
    rng = Random(3)
    game = Lite(Setup(HouseRules(), Lite.simulation_entries(2, rng), ("Ann", "Bob")))
    dice = QuickDice(rng)
    state, pick, played = game.start(dice)[0], "", set()
    while not isinstance(game.prompt(state), Outcome):
        selection = BOARD.select(game, state, pick, exact=False)
        buttons = [choice for choice in selection.choices if choice.label != "Skip the round"]
        choice = rng.choice(rng.choice([buttons, list(selection.taps.values()) or buttons]))
        if choice.action:
            (state, events), pick = game.apply(state, choice.action, dice), ""
            played.add(type(choice.action))
            pieces = {piece.id for piece in BOARD.draw(game, state).pieces}
            assert {event.piece for event in events if event.kind} <= pieces
            assert all(event.rule_name for event in events if event.rule)
        elif choice.pick is not None:
            pick = choice.pick
        else:
            assert choice.why_not
    assert played >= {Engage, Attack, Cast}


def test_the_rulebook_has_an_anchor_for_every_spell(client, db):
    page = client.get(reverse("battles:rulebook", args=["lite"])).text
    assert [spell for spell in SPELLS if f'id="rule-{spell}"' not in page] == []
