"""Take turns to step one square, or to dash by a die less two. The first past the line wins."""

from msgspec import Struct

from battles.engine.contract import Game, Outcome, Prompt
from battles.engine.events import Event

LINE = 3


class HouseRules(Struct, frozen=True):
    pass


class State(Struct, frozen=True):
    places: tuple[int, int] = (0, 0)
    turn: int = 0


class Step(Struct, frozen=True, tag="step"):
    pass


class Dash(Struct, frozen=True, tag="dash"):
    pass


class Race(Game):
    house_rules_type = HouseRules
    entry_type = None
    state_type = State
    action_type = Step | Dash

    @classmethod
    def sample_entries(cls, seats, rng):
        return (None,) * seats

    def start(self, dice):
        return State(), [Event("They are off.")]

    def prompt(self, state):
        if max(state.places) >= LINE:
            return Outcome((1 - state.turn % 2,), "A crumb is over the line.")
        return Prompt(state.turn % 2, "Step, or dash?")

    def options(self, state):
        yield from (Step(), Dash())

    def apply(self, state, action, dice):
        seat, places = state.turn % 2, list(state.places)
        places[seat] += 1 if action == Step() else max(0, dice.roll() - 2)
        text = f"{self.setup.names[seat]} reaches square {places[seat]}."
        return State(tuple(places), state.turn + 1), [Event(text, seat, piece=f"crumb-{seat}")]

    def round(self, state):
        return state.turn // 2 + 1
