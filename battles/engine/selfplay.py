"""Bots playing a battle out, with nothing stored."""

from collections.abc import Callable, Sequence
from random import Random
from time import process_time
from typing import NamedTuple

from battles.engine.contract import AnyGame, Bot, Outcome
from battles.engine.dice import QuickDice
from battles.engine.events import Event

# Told the seat and the processor seconds of each decision. It may raise to stop play.
Watcher = Callable[[int, float], None]


class PlayedOut(NamedTuple):
    outcome: Outcome
    rounds: int
    events: list[Event]


def play_out(
    game: AnyGame, bots: Sequence[Bot], seed: int | str, watch: Watcher | None = None
) -> PlayedOut:
    """Play to the end, one bot a seat. The same seed gives the same battle."""
    dice = QuickDice(Random(f"dice {seed}"))
    rng = Random(f"bots {seed}")
    state, log = game.start(dice)
    while not isinstance(prompt := game.prompt(state), Outcome):
        asked = process_time() if watch else 0
        action = bots[prompt.seat](game, state, rng)
        if watch:
            watch(prompt.seat, process_time() - asked)
        state, events = game.apply(state, action, dice)
        log += events
    return PlayedOut(prompt, game.round(state), log)
