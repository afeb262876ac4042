"""What is the same around every game: forced moves, standing orders, eating and giving up."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from battles.engine.contract import AnyGame, Order, Outcome, Prompt, StateT
from battles.engine.dice import SeededDice
from battles.engine.eating import EatingPreference, meant_for, serve
from battles.engine.events import Event


class Position(Struct, Generic[StateT], frozen=True):
    """All that is needed to carry on from here."""

    state: StateT
    rolled: int  # Dice so far.
    kcal_eaten: tuple[float, ...]
    outcome: Outcome | None = None


class Preferences(NamedTuple):
    """A seat's standing choices. They lie outside the position, so can change at any time."""

    orders: Mapping[str, Order] = {}
    diner: EatingPreference = EatingPreference()


class Step(NamedTuple):
    """One decision, with everything that followed from it by itself."""

    position: Position[Any]
    events: list[Event]
    dice: list[tuple[int, int]]  # Each die's sides and face.
    waiting_on: int | None
    undoable: bool = False


class Match:
    def __init__(self, game: AnyGame, seed: str, habits: Sequence[Preferences]) -> None:
        self.game = game
        self.seed = seed
        self.preferences = self.habits = habits  # The first release has only the second name.

    def start(self) -> Step:
        dice = SeededDice(self.seed)
        state, events = self.game.start(dice)
        return self._run_on(state, events, dice, [0.0] * len(self.preferences), actor=None)

    def play(self, position: Position[Any], seat: int, action: Any) -> Step:
        """Play the action of the seat that is being prompted. Raises `IllegalAction`."""
        dice = SeededDice(self.seed, position.rolled)
        state, events = self.game.apply(position.state, action, dice)
        return self._run_on(state, events, dice, list(position.kcal_eaten), actor=seat)

    def concede(self, position: Position[Any], seat: int, reason: str) -> Step:
        """A seat gives up, or is given up on. The others play on if the game lets them."""
        told = [Event(reason, seat)]
        if withdrawn := self.game.withdraw(position.state, seat):
            state, events = withdrawn
            dice = SeededDice(self.seed, position.rolled)
            return self._run_on(state, told + events, dice, list(position.kcal_eaten), actor=None)
        outcome = Outcome(self.game.opponents(seat), reason)
        ended = Position(position.state, position.rolled, position.kcal_eaten, outcome)
        return Step(ended, told, [], None)

    def _run_on(
        self,
        state: Any,
        events: list[Event],
        dice: SeededDice,
        kcal_eaten: list[float],
        actor: int | None,
    ) -> Step:
        """Answer prompts that answer themselves, until somebody must decide."""
        log: list[Event] = []
        deciders = {actor}
        while True:
            log += self._serve_meals(events, kcal_eaten)
            prompt = self._forfeit(kcal_eaten) or self.game.prompt(state)
            if isinstance(prompt, Outcome):
                ended = Position(state, dice.rolled, tuple(kcal_eaten), prompt)
                return Step(ended, log, dice.history, None)
            if (answer := self._standing_answer(prompt)) is not None:
                deciders.add(prompt.seat)
            elif (answer := self._forced_answer(state)) is None:
                final = bool(dice.history) or any(event.meal for event in log)
                undoable = actor is not None and deciders == {actor} and not final
                position = Position(state, dice.rolled, tuple(kcal_eaten))
                return Step(position, log, dice.history, prompt.seat, undoable)
            state, events = self.game.apply(state, answer, dice)

    def _standing_answer(self, prompt: Prompt) -> Any:
        if (reaction := prompt.reaction) is None:
            return None
        default = self.game.reactions[reaction.kind].default
        order = self.preferences[prompt.seat].orders.get(reaction.kind, default)
        return {"always": reaction.always, "never": reaction.never}.get(order)

    def _forced_answer(self, state: Any) -> Any:
        first, *others = islice(self.game.options(state), 2)
        return None if others else first

    def _serve_meals(self, events: list[Event], kcal_eaten: list[float]) -> list[Event]:
        diners = [seat.diner for seat in self.preferences]
        for meal in filter(None, (event.meal for event in events)):
            # Eaten or not: otherwise any allergy would beat a stomach limit.
            if (seat := meant_for(self.game, diners, meal)) is not None:
                kcal_eaten[seat] += meal.kcal or 0
        return [serve(self.game, diners, event) for event in events]

    def _forfeit(self, kcal_eaten: list[float]) -> Outcome | None:
        if (stomach := self.game.stomach_kcal()) is None:
            return None
        full = [seat for seat, kcal in enumerate(kcal_eaten) if kcal > stomach]
        if not full:
            return None
        names = " and ".join(self.game.setup.names[seat] for seat in full)
        winners = tuple(seat for seat in self.game.opponents(full[0]) if seat not in full)
        return Outcome(winners, f"{names} got served more than {stomach} kcal.")
