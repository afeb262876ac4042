"""A game at a real table, behind the same contract as online.

An action is tried against the answers given so far. The first that is missing becomes the prompt,
and the action is tried again with it. So a rule asks where it needs to, and knows nothing of this.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from battles.engine.contract import (
    ActionT,
    AnyGame,
    Game,
    IllegalAction,
    Outcome,
    Prompt,
    Setup,
    StateT,
)
from battles.engine.dice import Dice, QuickDice
from battles.engine.events import Event
from battles.engine.real.actions import Answer, Cancel, Correct, DiceMode, UseDice
from battles.engine.real.players import Players, Unanswered
from battles.engine.real.questions import HowMuch, Question, Reply, WhichFaces

DICE_MODES: dict[DiceMode, str] = {
    "phone": "The phone rolls",
    "faces": "Real dice: tap their faces",
    "damage": "Real dice: give just the damage",
}


class Attempt(Struct, Generic[StateT], frozen=True):
    """An action that waits for an answer."""

    before: StateT
    seat: int
    action: Any
    question: Question
    replies: tuple[Reply, ...]
    told: int  # How many of its events are in the log.


class RealState(Struct, Generic[StateT], frozen=True):
    game: StateT  # During an attempt, as far as that has got.
    dice: DiceMode | None = None  # None while the snacks are being laid out.
    known: dict[str, Reply] = {}  # Answers that hold until something moves.
    attempt: Attempt[StateT] | None = None


class Figure(NamedTuple):
    """Something that can be corrected by hand. With a `most` of 1, it is on or off."""

    piece: str
    owner: str  # That piece's name.
    id: str
    label: str
    value: int
    most: int
    change: Callable[[int], Any]  # Gives the game's state with it changed.
    is_health: bool = False

    @property
    def is_switch(self) -> bool:
        return self.most == 1 and not self.is_health

    def in_words(self, value: int) -> str:
        return ("no", "yes")[value] if self.is_switch else str(value)


def side_id(seat: int) -> str:
    """The `piece` of a figure that is a player's own, such as a score."""
    return f"side-{seat}"


class RealTable(Game[Any, Any, RealState[StateT], Any], Generic[StateT, ActionT]):
    """A subclass says how its game opens and which actions it takes, and keeps to the rules of
    `online`. Its `action_type` includes `TableAction`.
    """

    online: ClassVar[type[AnyGame]]

    def __init__(
        self, setup: Setup[Any, Any], *, track_luck: bool = False, derived: Any = None
    ) -> None:
        self.rules: Any = self.online(setup, track_luck=track_luck, derived=derived)
        super().__init__(setup, track_luck=track_luck, derived=self.rules.derived)

    @classmethod
    def sample_entries(cls, seats: int, rng: Random) -> tuple[Any, ...]:
        return cls.online.sample_entries(seats, rng)

    @abstractmethod
    def opening(self, dice: Dice) -> tuple[StateT, list[Event]]: ...

    def turn(self, state: StateT) -> Prompt | Outcome:
        prompt: Prompt | Outcome = self.rules.prompt(state)
        return prompt

    @abstractmethod
    def actions(self, state: StateT) -> Iterator[ActionT]:
        """Those that are legal if the answers allow."""

    def was_measured(self, state: RealState[StateT], action: Any) -> bool:
        """Whether an answer that still holds could rule the action out."""
        return False

    @abstractmethod
    def play(self, state: StateT, action: ActionT, players: Players) -> StateT:
        """Its events go to `players.events`. Raises `IllegalAction` or `Unanswered`."""

    @abstractmethod
    def figures(self, state: StateT, players: Players) -> Iterator[Figure]:
        """What can be corrected now. Only one of them may then be changed."""

    def start(self, dice: Dice) -> tuple[RealState[StateT], list[Event]]:
        state, events = self.opening(dice)
        return RealState(state), [_as_logged(event, "phone") for event in events]

    def prompt(self, state: RealState[StateT]) -> Prompt | Outcome:
        if state.attempt:
            return Prompt(state.attempt.seat, state.attempt.question.text)
        prompt = self.turn(state.game)
        if isinstance(prompt, Prompt) and state.dice is None:
            return Prompt(prompt.seat, "Lay out the snacks. Then choose the dice, to begin.")
        return prompt

    def options(self, state: RealState[StateT]) -> Iterator[Any]:
        if state.dice is None:
            yield from map(UseDice, DICE_MODES)
        elif not (attempt := state.attempt):
            for action in self.actions(state.game):
                if not self.was_measured(state, action) or self.allows(state, action):
                    yield action
        else:
            yield from (each for each in attempt.question.samples() if self.allows(state, each))
            if isinstance(attempt.question, WhichFaces | HowMuch):
                yield UseDice("phone")
            if not attempt.told:
                yield Cancel()

    def allows(self, state: RealState[StateT], action: Any) -> bool:
        """Tries it with dice that are not the battle's."""
        try:
            self.apply(state, action, QuickDice(Random(0)))
        except IllegalAction:
            return False
        return True

    def apply(
        self, state: RealState[StateT], action: Any, dice: Dice
    ) -> tuple[RealState[StateT], list[Event]]:
        if isinstance(prompt := self.prompt(state), Outcome):
            raise IllegalAction("The battle is over.")
        attempt, seat = state.attempt, prompt.seat
        if isinstance(action, UseDice):
            state = replace(state, dice=action.dice)
            said = Event(f"{DICE_MODES[action.dice]}, from now on.", kind="answer")
            return self._try_again(state, said, dice) if attempt else (state, [said])
        if state.dice is None:
            raise IllegalAction("Choose the dice first.")
        if not attempt:
            if isinstance(action, Answer | Cancel):
                raise IllegalAction("Nothing has been asked.")
            return self._try(state, state.game, seat, action, (), 0, dice)
        if isinstance(action, Cancel) and not attempt.told:
            dropped = Event("Never mind.", seat, kind="answer")
            return replace(state, game=attempt.before, attempt=None), [dropped]
        if not isinstance(action, Answer):
            raise IllegalAction(f"Answer first, or undo. {attempt.question.text}")
        reply, words = attempt.question.read(action)
        state = replace(state, attempt=replace(attempt, replies=(*attempt.replies, reply)))
        said = Event(f"{attempt.question.text} {words}.", seat, kind="answer")
        return self._try_again(state, said, dice)

    def _try_again(
        self, state: RealState[StateT], said: Event, dice: Dice
    ) -> tuple[RealState[StateT], list[Event]]:
        assert state.attempt
        before, seat, action, _, replies, told = msgspec.structs.astuple(state.attempt)
        action = msgspec.convert(action, self.action_type)
        state, events = self._try(state, before, seat, action, replies, told, dice)
        return state, [said, *events]

    def _try(
        self,
        state: RealState[StateT],
        before: StateT,
        seat: int,
        action: Any,
        replies: tuple[Reply, ...],
        told: int,
        dice: Dice,
    ) -> tuple[RealState[StateT], list[Event]]:
        assert state.dice
        players = Players(state.dice, dice, replies, state.known)
        try:
            run = self._correct if isinstance(action, Correct) else self.play
            after = RealState(run(before, action, players), state.dice, players.known)
        except Unanswered as asked:
            sent, so_far = msgspec.to_builtins(action), len(players.events)
            shown = players.so_far() if players.so_far and so_far else before
            if isinstance(next_up := self.turn(shown), Prompt):  # The turn may have passed.
                seat = next_up.seat
            attempt = Attempt(before, seat, sent, asked.question, tuple(players.replies), so_far)
            after = replace(state, game=shown, attempt=attempt)
        return after, [_as_logged(event, state.dice) for event in players.events[told:]]

    def _correct(self, state: StateT, action: Any, players: Players) -> StateT:
        figures = [each for each in self.figures(state, players) if each.piece == action.piece]
        if not figures:
            raise IllegalAction("That cannot be corrected now.")
        if not (figure := next((each for each in figures if each.id == action.figure), None)):
            names = ", ".join(each.id for each in figures)
            raise IllegalAction(f"{figures[0].owner} has no such figure. It has {names}.")
        if not 0 <= action.to <= figure.most:
            raise IllegalAction(f"{figure.label} can be from 0 to {figure.most}.")
        was, now = figure.in_words(figure.value), figure.in_words(action.to)
        if was == now:
            raise IllegalAction("That is what it is already.")
        text = f"Corrected by hand: {figure.owner}. {figure.label}: from {was} to {now}."
        players.events.append(Event(text, piece=figure.piece))
        corrected: StateT = figure.change(action.to)
        return corrected

    def correctable(self, state: RealState[StateT]) -> list[Figure]:
        """To read, and not to change."""
        if state.attempt or state.dice is None:
            return []
        return list(self.figures(state.game, Players.absent()))

    def round(self, state: RealState[StateT]) -> int:
        return int(self.rules.round(state.game))

    def is_in_play(self, state: RealState[StateT], seat: int) -> bool:
        return bool(self.rules.is_in_play(state.game, seat))

    def stomach_kcal(self) -> int | None:
        limit: int | None = self.rules.stomach_kcal()
        return limit

    def withdraw(
        self, state: RealState[StateT], seat: int
    ) -> tuple[RealState[StateT], list[Event]] | None:
        left = self.rules.withdraw(state.attempt.before if state.attempt else state.game, seat)
        return (RealState(left[0], state.dice), left[1]) if left else None


def _as_logged(event: Event, mode: DiceMode) -> Event:
    """It says whose dice they were, and has no line to draw."""
    whose = " The phone rolled." if mode == "phone" else " Real dice."
    return replace(event, text=event.text + whose * bool(event.pools), mark=None)
