"""A bot's decision, as it is made in a worker process. The battle's seed never comes here."""

import logging
from random import Random
from typing import NamedTuple

import msgspec

from battles.engine.dice import QuickDice
from battles.games import RULESETS
from battles.storage.packing import unpack_game, unpack_position

logger = logging.getLogger(__name__)


class Question(NamedTuple):
    game_id: str
    level: str
    packed_setup: bytes
    packed_derived: bytes
    packed_position: bytes
    number: int  # The action that the position follows.


def think(question: Question) -> bytes:
    """The action, as the JSON that a player's browser would send."""
    game = unpack_game(question.game_id, question.packed_setup, question.packed_derived)
    state = unpack_position(game, question.packed_position).state
    bot = RULESETS[question.game_id].bots[question.level]
    try:
        action = bot(game, state, Random())
        game.apply(state, action, QuickDice(Random()))  # Raises if it is illegal.
    except Exception:
        # A poor move is better than a battle that waits for ever.
        logger.exception("The %s bot of %s failed.", question.level, question.game_id)
        action = next(game.options(state))
    return msgspec.json.encode(action)
