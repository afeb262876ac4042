"""Bots playing a battle out, with nothing stored."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from battles.engine.contract import AnyGame, Bot, Outcome
from battles.engine.dice import QuickDice
from battles.engine.events import Event


class PlayedOut(NamedTuple):
    outcome: Outcome
    rounds: int
    events: list[Event]


def play_out(game: AnyGame, bots: Sequence[Bot], seed: int | str) -> PlayedOut:
    """Play to the end, one bot a seat. The same seed gives the same battle."""
    dice = QuickDice(Random(f"dice {seed}"))
    rng = Random(f"bots {seed}")
    state, log = game.start(dice)
    while not isinstance(prompt := game.prompt(state), Outcome):
        state, events = game.apply(state, bots[prompt.seat](game, state, rng), dice)
        log += events
    return PlayedOut(prompt, game.round(state), log)
