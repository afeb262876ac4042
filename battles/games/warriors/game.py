"""M&M Warriors behind the game contract."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from armybuilder.rules.wording import counted
from battles.engine.contract import (
    BadSetup,
    Game,
    IllegalAction,
    Outcome,
    Prompt,
    Reaction,
    ReactionKind,
    Setup,
)
from battles.engine.dice import Dice
from battles.engine.events import Event, Pool
from battles.games.warriors import bags
from battles.games.warriors.ending import outcome
from battles.games.warriors.grid import Grid
from battles.games.warriors.play import Play
from battles.games.warriors.referee import (
    Referee,
    attacks_left,
    medics,
    moves_left,
    repeat_blows,
)
from battles.games.warriors.state import (
    BOARD_SIZES,
    STARTING_PIECES,
    Action,
    Bag,
    HouseRules,
    LetGo,
    State,
)


class Warriors(Game[HouseRules, Bag, State, Action]):
    house_rules_type = HouseRules
    entry_type = Bag
    state_type = State
    action_type = Action
    reactions = {"medic": ReactionKind("Use a Medic to save a piece")}

    @classmethod
    def derive(cls, setup: Setup[HouseRules, Bag]) -> tuple[()]:
        if setup.house_rules.board_size not in BOARD_SIZES:
            raise BadSetup(f"A board is {BOARD_SIZES.start} to {BOARD_SIZES[-1]} squares a side.")
        bags.common_size(setup)  # Refuses bags that cannot meet.
        return ()

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.setup.house_rules)

    @cached_property
    def grid(self) -> Grid:
        return self.referee.grid

    @classmethod
    def sample_entries(cls, seats: int, rng: Random) -> tuple[Bag, ...]:
        """Twin bags, so that neither seat starts ahead."""
        return (Bag(twin=True),) * seats

    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        contents, events = bags.open_bags(self.setup, dice)
        coin = dice.roll(2)
        first = coin - 1
        text = f"{self.setup.names[first]} wins the toss and starts."
        events.append(Event(text, first, rule="deployment", pools=(Pool("Coin", (coin,), 2),)))
        return State((), contents, first), events

    def prompt(self, state: State) -> Prompt | Outcome:
        if state.doomed:
            return _medic_prompt(state, self.setup.names)
        return outcome(self.grid, state, self.setup.names) or Prompt(
            state.seat, _task(self.referee, state)
        )

    def options(self, state: State) -> Iterator[Action]:
        return self.referee.options(state)

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, list[Event]]:
        if outcome(self.grid, state, self.setup.names):
            raise IllegalAction("The battle is over.")
        play = self._played(state, action)
        return play.state, play.events

    def after(self, state: State, action: Action) -> State:
        """The state that an action would lead to. Nothing after the set-up is left to chance."""
        return self._played(state, action).state

    def round(self, state: State) -> int:
        return state.round

    def _played(self, state: State, action: Action) -> Play:
        play = Play(self.referee, self.setup.names, state)
        play.perform(action)
        return play


def _medic_prompt(state: State, names: Sequence[str]) -> Prompt:
    victim = state.at(state.doomed[0])
    yours = f"your {victim.role.name} on {victim.square.name}"
    active = state.active
    attacker = state.find(active.square) if active else None
    if attacker and victim.damage >= victim.role.hp:
        cause = f"{attacker.describe(names)} hit {yours}"
    else:
        cause = f"A Berzerker’s blast caught {yours}"
    if blows := repeat_blows(state):
        cause += f", and can hit it {counted(blows, 'more time')}"
    text = f"{cause}. Use a Medic to save it?"
    return Prompt(victim.seat, text, Reaction("medic", medics(state)[0], LetGo()))


def actions_left(state: State) -> str:
    """Of the piece that is acting."""
    assert state.active
    role = state.at(state.active.square).role
    left = max(moves_left(role, state.active), attacks_left(role, state.active))
    free = " Its first hit was free." if role.extra_attacks and state.active.attacks else ""
    return f"Your {role.name} has {counted(left, 'action')} left.{free}"


def _task(referee: Referee, state: State) -> str:
    if state.deploying:
        placed = len(state.side(state.seat))
        left = counted(STARTING_PIECES - placed, "more piece" if placed else "piece")
        return f"Place {left}: tap one of yours beside the board, then a square in your rows."
    if state.active:
        return actions_left(state)
    if not state.side(state.seat):
        return "Tap one of your pieces beside the board, then a square in your row."
    if not any(state.bags[state.seat].values()):
        return "Tap one of your pieces to move or attack with it."
    if not referee.placing_squares(state):
        return "Tap a piece to move or attack with it. Your row is full, so no more can come on."
    return "Tap a piece to move or attack with it, or bring one on from your bag beside the board."
