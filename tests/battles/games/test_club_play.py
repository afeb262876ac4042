"""Missions and spices, as the bots and the buttons of both army games play them."""

from random import Random

import pytest

from battles.boards import BOARDS
from battles.engine.contract import Outcome, Setup
from battles.engine.controls import NOTHING_PICKED
from battles.engine.dice import QuickDice
from battles.engine.selfplay import play_out

both_games = pytest.mark.parametrize(
    "board", [BOARDS["warmunchies"], BOARDS["lite"]], ids=["warmunchies", "lite"]
)


def club_game(board, mission):
    kind = board.ruleset.game
    house_rules = kind.house_rules_type(parry=True, mission=mission, spices=True)
    return kind(Setup(house_rules, kind.starter_entries(2, Random(0)), ("Ann", "Bob")))


def idle_bot(game, state, rng):
    """Both games list first the action that does nothing."""
    return next(game.options(state))


@both_games
@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(
    ("mission", "deed"), [("hold", "Ann holds the"), ("raid", "sprinkle home: Ann")]
)
def test_a_bot_scores_its_mission(board, level, mission, deed):
    played = play_out(club_game(board, mission), [board.ruleset.bots[level], idle_bot], seed=1)
    assert played.outcome.winners == (0,)
    assert any(deed in event.text for event in played.events)


@both_games
def test_bots_take_a_spice_and_use_it(board):
    bots = [board.ruleset.bots[level] for level in ("easy", "hard")]
    events = play_out(club_game(board, "feast"), bots, seed=1).events
    assert sorted(event.seat for event in events if "is sprinkled on" in event.text) == [0, 1]


@both_games
def test_the_main_button_alone_plays_hold_for_its_pots(board):
    game, dice = club_game(board, "hold"), QuickDice(Random(0))
    state, _ = game.start(dice)
    while not isinstance(game.prompt(state), Outcome) and game.round(state) < 5:
        choices = board.select(game, state, NOTHING_PICKED, exact=False).choices
        playing = sorted((c for c in choices if c.action), key=lambda choice: not choice.primary)
        state, _ = game.apply(state, playing[0].action, dice)
    scene = board.draw(game, state)
    assert sum(each.name.endswith(" pot") for each in scene.scenery) == 3
    assert sum(int(standing.split()[0]) for standing in scene.standings) >= 3


@both_games
def test_the_table_asks_for_a_spice_and_a_chief_and_then_shows_them(board):
    game, dice = club_game(board, "chief"), QuickDice(Random(0))
    state, _ = game.start(dice)

    def select(pick=NOTHING_PICKED):
        return board.select(game, state, pick, exact=False)

    for label in ("Cinnamon", "Make", "Deploy") * 2:
        choice = next(choice for choice in select().choices if choice.label.startswith(label))
        state, _ = game.apply(state, choice.action, dice)
    pick = next(choice.pick for choice in select().choices if choice.label == "Cinnamon…")
    piece, tap = select(pick).taps.popitem()
    state, _ = game.apply(state, tap.action, dice)
    badges = [(p.id, badge.text) for p in board.draw(game, state).pieces for badge in p.badges]
    assert (piece, "Cin") in badges
    assert [text for _, text in badges].count("★") == 2
