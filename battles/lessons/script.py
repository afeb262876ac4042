"""Playing a lesson's steps through the engine, to find the position that each belongs to.

A step is used only in exactly that position, with the same dice to come. So what the coach says
is true however the battle got there, and anywhere else the coach says nothing.
"""

from functools import cache
from typing import Any, NamedTuple

from battles.boards import BOARDS
from battles.engine.contract import AnyGame, Prompt
from battles.engine.controls import NOTHING_PICKED, Choice, Selection
from battles.engine.match import Match, Position, Preferences
from battles.engine.scenes import Scene
from battles.lessons.catalogue import Lesson, lessons
from battles.models import Battle


class Cue(NamedTuple):
    """One tap, and the selection that it is made in."""

    pick: str
    say: str
    choice: Choice
    piece: str  # Its id, if the tap is on a piece.


class ScriptedMove(NamedTuple):
    position: Position[Any]
    cues: tuple[Cue, ...]  # The last one plays the action.

    @property
    def action(self) -> Any:
        return self.cues[-1].choice.action


def scripted_move(battle: Battle) -> ScriptedMove | None:
    """What the battle's lesson has next, if it is a lesson and is still on its script."""
    if battle.lesson not in lessons():
        return None
    now = battle.position
    for move in script_of(lessons()[battle.lesson]):
        if (move.position.rolled, move.position.state) == (now.rolled, now.state):
            return move
    return None


@cache
def script_of(lesson: Lesson) -> tuple[ScriptedMove, ...]:
    game, board = lesson.ruleset.game(lesson.setup), BOARDS[lesson.game_id]
    asked = Preferences(dict.fromkeys(game.reactions, "ask"))
    match = Match(game, lesson.seed, [asked] * len(lesson.sides))
    position, pick = lesson.opening_position(game), NOTHING_PICKED
    moves: list[ScriptedMove] = []
    cues: list[Cue] = []
    for step in lesson.steps:
        selection = board.select(game, position.state, pick, exact=True)
        choice, piece = _tapped(step.tap, selection, board.draw(game, position.state))
        cues.append(Cue(pick, step.say, choice, piece))
        pick = choice.pick or NOTHING_PICKED
        if choice.action is not None:
            moves.append(ScriptedMove(position, tuple(cues)))
            seat = seat_asked(game, position)
            position, cues = match.play(position, seat, choice.action).position, []
    return tuple(moves)


def seat_asked(game: AnyGame, position: Position[Any]) -> int:
    prompt = game.prompt(position.state)
    assert isinstance(prompt, Prompt), "A lesson goes on after its battle has ended."
    return prompt.seat


def _tapped(name: str, selection: Selection, scene: Scene) -> tuple[Choice, str]:
    for choice in (*selection.choices, *(spot.choice for spot in selection.spots)):
        if choice.label == name:
            return choice, ""
    for piece in scene.pieces:
        if name in (piece.id, piece.name) and piece.id in selection.taps:
            return selection.taps[piece.id], piece.id
    raise LookupError(f"A lesson taps “{name}”, which the table does not offer there.")
