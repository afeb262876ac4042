"""A bot's move, shown as a hint: a selection with a reason, arrows, and one button to play it.

A reason states only what is so. It comes from the game's board, from the odds on the action's own
choice, and from trying the action as far as its first roll, with dice that are not the battle's.
"""

from functools import cached_property
from math import dist
from random import Random
from typing import Any

import msgspec

from battles.boards import BOARDS
from battles.engine.contract import AnyGame, Prompt
from battles.engine.controls import NOTHING_PICKED, Choice, Selection, every_selection
from battles.engine.dice import QuickDice
from battles.engine.events import Event
from battles.engine.scenes import Area, Circle, Piece, Place, Squares
from battles.storage.packing import unpack_game, unpack_position

# By the kind of event, for an action that has no choice of its own.
_LABELS = {
    "move": "Move {actor} there",
    "arrive": "Put {actor} there",
    "attack": "Attack {target} with {actor}",
    "cast": "Cast it with {actor}",
}
_NO_BETTER = "Nothing else looks better just now."
_SMALLEST_RING = 60


def hint_json(game_id: str, setup: bytes, derived: bytes, position: bytes, action: bytes) -> bytes:
    """For a worker process."""
    game = unpack_game(game_id, setup, derived)
    state = unpack_position(game, position).state
    hint = Hint(game_id, game, state, msgspec.json.decode(action, type=game.action_type))
    return msgspec.json.encode(hint.selection())


class Hint:
    def __init__(self, game_id: str, game: AnyGame, state: Any, action: Any) -> None:
        self.board, self.game, self.state, self.action = BOARDS[game_id], game, state, action
        self.seat = self._asked(state)
        self.scene = self.board.draw(game, state)
        self.pieces = {piece.id: piece for piece in self.scene.pieces}
        self.after, self.events = game.apply(state, action, QuickDice(Random(0)))

    def selection(self) -> Selection:
        detail = self.offered.detail if self.offered else ""
        play = Choice(self._label(), self.action, detail=detail, primary=True)
        actor = self.actor.id if self.actor else ""
        targets = [deed.target for deed in self.deeds if deed.target not in ("", actor)]
        return Selection(
            hint=self._reason(),
            choices=[play, Choice("Back", pick=NOTHING_PICKED)],
            selected=actor,
            taps=dict.fromkeys(targets, play),
            looks=dict.fromkeys(targets, "target"),
            areas=[self._landing(self.destination)] if self.destination else [],
            marks=[deed.mark for deed in self.deeds if deed.mark],
        )

    @cached_property
    def offered(self) -> Choice | None:
        """The action's own choice. A move to a free place has none."""
        board, game, state = self.board, self.game, self.state
        quick = every_selection(lambda pick: board.select(game, state, pick, exact=False))
        for pick, selection in quick.items():
            if self._playing_it(selection):
                return self._playing_it(board.select(game, state, pick, exact=True))
        return None

    @cached_property
    def deeds(self) -> list[Event]:
        """What the seat's pieces are sure to do, whatever the dice."""
        deeds = []
        for event in self.events:
            if event.kind in _LABELS and event.seat == self.seat:
                deeds.append(event)
            if event.pools or event.heading:
                break
        return deeds

    @cached_property
    def actor(self) -> Piece | None:
        """The piece that acts, if just one does, as it is afterwards if it is new."""
        ids = {deed.piece for deed in self.deeds}
        pieces = self.pieces_after | self.pieces
        return pieces.get(ids.pop()) if len(ids) == 1 else None

    @cached_property
    def pieces_after(self) -> dict[str, Piece]:
        return {piece.id: piece for piece in self.board.draw(self.game, self.after).pieces}

    @cached_property
    def destination(self) -> Place | None:
        """Where the action sends something, if it names a place."""
        if not (aimed_at := getattr(self.action, "to", None)):
            return None
        ends = (deed.mark.end for deed in self.deeds if deed.kind == "move" and deed.mark)
        return next(ends, aimed_at)

    def _playing_it(self, selection: Selection) -> Choice | None:
        return next((each for each in _choices(selection) if each.action == self.action), None)

    def _label(self) -> str:
        if self.offered:
            return self.offered.label
        if not self.actor:
            return "Carry on"
        last = self.deeds[-1]
        target = self.pieces[last.target].name if last.target in self.pieces else "there"
        return _LABELS[last.kind].format(actor=self.actor.name, target=target)

    def _reason(self) -> str:
        reason = self.board.reason(self.game, self.state, self.action)
        if self.offered and self.offered.odds:
            return f"{reason} {self.offered.odds.words}.".lstrip()
        return reason or self._attack_set_up() or self._change_of_distance() or _NO_BETTER

    def _attack_set_up(self) -> str:
        """An attack that the same piece is offered next."""
        is_certain = not any(event.pools for event in self.events)
        if not self.actor or not is_certain or self._asked(self.after) != self.seat:
            return ""
        following = self.board.select(self.game, self.after, self.actor.id, exact=True)
        if following.selected == self.actor.id:
            for piece, choice in following.taps.items():
                if choice.odds and choice.action is not None:
                    name = self.pieces_after[piece].name
                    return f"From there it can attack {name}. {choice.odds.words}."
        return ""

    def _change_of_distance(self) -> str:
        opponents = self.game.opponents(self.seat or 0)
        enemies = [(it.at, it.name) for it in self.scene.pieces if it.at and it.side in opponents]
        start, end = self.actor and self.actor.at, self.destination
        if not (start and end and enemies):
            return ""
        at, name = min(enemies, key=lambda enemy: dist(enemy[0], start))
        if (change := dist(at, end) - dist(at, start)) < 0:
            return f"That closes in on the nearest enemy, {name}."
        return f"That keeps it further from the nearest enemy, {name}." if change else ""

    def _landing(self, place: Place) -> Area:
        radius = max(_SMALLEST_RING, self.actor.radius if self.actor else 0)
        return Area("hint", Squares((place,)) if self.scene.surface.grid else Circle(place, radius))

    def _asked(self, state: Any) -> int | None:
        prompt = self.game.prompt(state)
        return prompt.seat if isinstance(prompt, Prompt) else None


def _choices(selection: Selection) -> list[Choice]:
    """Those that set a standing order too are not the plain action."""
    spots = (spot.choice for spot in selection.spots)
    offered = (*selection.choices, *selection.taps.values(), *spots)
    return [choice for choice in offered if not choice.order]
