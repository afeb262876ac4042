"""A lesson's controls: the table's own, cut down to the one thing that the coach asks for."""

from msgspec.structs import replace

from battles.boards import BOARDS
from battles.engine.controls import Choice, Controls, Selection
from battles.lessons.script import Cue, ScriptedMove
from battles.models import Battle

POINTED_AT = "pointed-at"  # A look, for the stylesheet.


def coached_controls(battle: Battle, move: ScriptedMove) -> Controls:
    board, state = BOARDS[battle.game_id], battle.position.state
    selections = {
        cue.pick: _narrowed(board.select(battle.game, state, cue.pick, exact=True), cue)
        for cue in move.cues
    }
    return Controls(selections, complete=True)


def _narrowed(whole: Selection, cue: Cue) -> Selection:
    """Whatever else does the same still works, and any other piece says "not yet"."""

    def is_wanted(choice: Choice) -> bool:
        same_move = (choice.action, choice.pick) == (cue.choice.action, cue.choice.pick)
        return same_move and not choice.order and not choice.why_not

    spots = [spot for spot in whole.spots if is_wanted(spot.choice)]
    buttons = [replace(choice, primary=True) for choice in whole.choices if is_wanted(choice)]
    glowing = "piece" if cue.piece else "dot" if spots else "button"
    not_yet = f"Not that one yet. Tap the glowing {glowing}."
    taps = {
        piece: choice if is_wanted(choice) else Choice(choice.label, why_not=not_yet)
        for piece, choice in whole.taps.items()
    }
    looks = {piece: look for piece, look in whole.looks.items() if look == "target"}
    return Selection(
        hint=cue.say,
        choices=buttons,
        selected=whole.selected,
        taps=taps,
        looks=looks | ({cue.piece: POINTED_AT} if cue.piece else {}),
        areas=whole.areas,
        marks=whole.marks,
        spots=spots,
    )
