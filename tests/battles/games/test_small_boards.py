"""The three small games' scenes, controls and events agree with their rules."""

import re
from random import Random

import pytest
from django.template.loader import render_to_string

from battles.boards import BOARDS
from battles.engine.contract import Outcome
from battles.engine.controls import every_selection
from battles.engine.dice import QuickDice


def offered_actions(board, game, state):
    for selection in every_selection(lambda it: board.select(game, state, it, exact=True)).values():
        choices = *selection.choices, *selection.taps.values()
        yield from (
            it.action for it in (*choices, *(s.choice for s in selection.spots)) if it.action
        )


@pytest.mark.parametrize("game_id", ["warriors", "robots", "next_zone"])
def test_a_whole_battle(game_id):
    board, rng = BOARDS[game_id], Random(2)
    game, dice = board.ruleset.game(board.ruleset.sample_setup(rng)), QuickDice(rng)
    drawings = set(re.findall(r'id="(.*?)"', render_to_string(f"games/{game_id}/art.html")))
    state, _ = game.start(dice)
    while not isinstance(game.prompt(state), Outcome):
        offered, legal = set(offered_actions(board, game, state)), set(game.options(state))
        if game_id != "robots":  # Its moves are taps on the open table.
            assert legal <= offered
        for action in offered - legal:
            game.apply(state, action, QuickDice(Random(0)))

        before = board.draw(game, state)
        state, events = game.apply(state, board.ruleset.bots["easy"](game, state, rng), dice)
        after = board.draw(game, state)
        assert len({piece.id for piece in after.pieces}) == len(after.pieces)
        known = {piece.id for piece in before.pieces + after.pieces}
        assert all(it.piece in known and it.target in {"", *known} for it in events if it.kind)
        places = {piece.id: piece.at for piece in before.pieces}
        moved = {piece.id for piece in after.pieces if piece.at != places.get(piece.id)}
        assert moved <= {it.piece for it in events if it.kind in ("move", "arrive", "eat")}
        arts = {it.art for it in (after.surface, *after.pieces, *after.scenery)}
        assert {art[1:] for art in arts if art.startswith("#")} <= drawings
