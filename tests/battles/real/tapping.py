"""A real table at which somebody taps and corrects at random."""

from random import Random

import msgspec

from battles.boards import BOARDS
from battles.boards.real import with_reminders
from battles.engine.contract import Outcome
from battles.engine.controls import every_selection
from battles.engine.dice import SeededDice
from battles.engine.real.actions import Correct, UseDice
from battles.games import RULESETS

MOST_TAPS = 5_000


def tap_at_random(game_id, setup, mode, seed):
    board, rng = BOARDS[game_id].real, Random(seed)
    game, dice = RULESETS[game_id].real_game(setup), SeededDice(str(seed))
    state, events = game.apply(game.start(dice)[0], UseDice(mode), dice)
    for _ in range(MOST_TAPS):
        assert with_reminders(board.draw(game, state), events, setup.names).pieces
        if isinstance(game.prompt(state), Outcome):
            return
        options = [each for each in game.options(state) if not isinstance(each, UseDice)]
        if rng.random() < 0.02:
            _check_controls(board, game, state)
        if rng.random() < 0.05 and (figures := game.correctable(state)):
            figure = rng.choice(figures)
            to = rng.choice([n for n in range(min(figure.most, 9) + 1) if n != figure.value])
            options = [Correct(figure.piece, figure.id, to)]
        state, events = game.apply(state, rng.choice(options), dice)
        state = msgspec.json.decode(msgspec.json.encode(state), type=game.state_type)
    raise AssertionError(f"Battle {seed} is stuck.")


def _check_controls(board, game, state):
    selections = every_selection(lambda pick: board.select(game, state, pick, exact=True))
    for selection in selections.values():
        for choice in (*selection.choices, *selection.taps.values()):
            # A tap on what has been measured out of range says so.
            if choice.action is not None and not game.was_measured(state, choice.action):
                assert game.allows(state, choice.action), choice
