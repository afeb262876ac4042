"""Pizza Robots on a real table, measured with a real stick."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from battles.engine.contract import IllegalAction, Outcome, Prompt
from battles.engine.dice import Dice
from battles.engine.events import Event
from battles.engine.geometry import INCH, inches
from battles.engine.real.actions import TableAction
from battles.engine.real.game import Figure, RealState, RealTable
from battles.engine.real.players import SOMEWHERE, Players
from battles.engine.real.questions import Band, HowFar, YesOrNo
from battles.games.robots.game import PizzaRobots, count_actions, with_robot
from battles.games.robots.legality import NO_SUCH_RIVAL, too_far
from battles.games.robots.state import Attack, EndTurn, State, robot_id
from battles.games.robots.table import HALF_STICK, STICK, in_range


class MoveByHand(Struct, frozen=True, tag="move"):
    """Spend an action on a move."""


RealAction = MoveByHand | Attack | EndTurn


class RealRobots(RealTable[State, RealAction]):
    online = PizzaRobots
    state_type = RealState[State]
    action_type = RealAction | TableAction
    rules: PizzaRobots

    def opening(self, dice: Dice) -> tuple[State, list[Event]]:
        state, events = self.rules.roll_up(dice)
        robots = tuple(replace(robot, at=SOMEWHERE) for robot in state.robots)
        state, begun = self.rules.next_turn(replace(state, robots=robots, seat=state.order[-1]), [])
        return state, events + begun

    def turn(self, state: State) -> Prompt | Outcome:
        name, left = self.rules.names[state.seat], count_actions(state.actions_left)
        return self.rules.outcome(state) or Prompt(state.seat, f"{name} has {left} left.")

    def actions(self, state: State) -> Iterator[RealAction]:
        yield EndTurn()
        yield from map(Attack, state.rivals(state.seat))
        yield MoveByHand()

    def play(self, state: State, action: RealAction, players: Players) -> State:
        seat = state.seat
        match action:
            case EndTurn():
                after, events = self.rules.hold(state)
            case MoveByHand():
                players.forget()
                text = f"{self.rules.names[seat]} moves up to half a stick, {inches(HALF_STICK)}."
                events = [Event(text, seat, kind="move", piece=robot_id(seat))]
                after = replace(state, actions_left=state.actions_left - 1)
            case Attack(target):
                self._check_shot(state, target, players)
                after, events = self.rules.shoot(state, target, players)
        if not after.actions_left:
            after, events = self.rules.next_turn(after, events)
        if after.seat != seat:
            players.forget()
        players.events += events
        return after

    def _check_shot(self, state: State, target: int, players: Players) -> None:
        if target not in state.rivals(state.seat):
            raise IllegalAction(NO_SUCH_RIVAL)
        about = state.seat, target
        ours, theirs = (self.rules.names[seat] for seat in about)
        stick = Band(f"Within a stick, {inches(STICK)}", STICK / INCH)
        text = f"How far is it from {ours} to {theirs}?"
        if not in_range(players.measure(HowFar((stick,), text=text, topic="gap", about=about))):
            raise IllegalAction(too_far(theirs))
        text = f"Can {ours} see {theirs}, past the glasses and jars?"
        sight = YesOrNo("In clear sight", "Hidden", text=text, topic="sight", about=about)
        if not players.say_yes(sight):
            raise IllegalAction(f"{theirs} is hidden, so it cannot be shot.")

    def figures(self, state: State, players: Players) -> Iterator[Figure]:
        def set_armor(seat: int, armor: int) -> State:
            after = with_robot(state, seat, replace(state.robots[seat], armor=armor))
            return after if armor or seat != state.seat else end_turn(after)

        def set_actions(left: int) -> State:
            return replace(state, actions_left=left) if left else end_turn(state)

        def end_turn(before: State) -> State:
            after, events = self.rules.next_turn(before, [])
            players.forget()
            players.events += events
            return after

        for seat, robot in enumerate(state.robots):
            who, stats = (robot_id(seat), self.rules.names[seat]), robot.stats
            if robot.at:  # Its player has not resigned.
                change = partial(set_armor, seat)
                yield Figure(*who, "armor", "Armor", robot.armor, stats.armor, change, True)
            if seat == state.seat and stats.actions > 1:
                left = state.actions_left
                yield Figure(*who, "actions", "Actions left", left, stats.actions, set_actions)
