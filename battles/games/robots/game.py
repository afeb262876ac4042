"""The turns of a battle."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from msgspec.structs import replace

from armybuilder.rules.labels.kinds import KINDS
from battles.engine.contract import BadSetup, Game, IllegalAction, Outcome, Prompt, Setup
from battles.engine.dice import Dice
from battles.engine.events import Event, Luck, Mark, Pool
from battles.engine.geometry import Disc, Point, distance, inches
from battles.engine.namesakes import numbered_by_seat
from battles.engine.odds.distribution import Odds
from battles.games.robots.combat import Gun, damage_odds
from battles.games.robots.legality import attack_problem, move_problem, placement_problem
from battles.games.robots.state import (
    QUIET_ROUNDS_LIMIT,
    Action,
    Attack,
    EndTurn,
    HouseRules,
    Move,
    Place,
    Robot,
    State,
    robot_id,
    steps_around,
)
from battles.games.robots.stats import SAMPLES, Design, roll_initiative, roll_stats
from battles.games.robots.table import GRID, LAYOUTS, TABLE, between_bases, farthest_step

Played = tuple[State, list[Event]]

_WARNINGS_AT = (10, 3, 1)  # Quiet rounds left.


class PizzaRobots(Game[HouseRules, Design, State, Action]):
    house_rules_type = HouseRules
    entry_type = Design
    state_type = State
    action_type = Action
    seat_counts = range(2, 7)

    @classmethod
    def derive(cls, setup: Setup[HouseRules, Design]) -> tuple[()]:
        if len(setup.entries) not in cls.seat_counts:
            raise BadSetup("Pizza Robots is for two to six players.")
        for design in setup.entries:
            if design.snack not in KINDS:
                raise BadSetup(f"{design.name} is not a snack that we can draw.")
            if design.stats and not design.stats.can_be_rolled:
                raise BadSetup(f"No dice could have given {design.name} {design.stats}.")
        return ()

    @cached_property
    def names(self) -> list[str]:
        return numbered_by_seat([design.name for design in self.setup.entries])

    @classmethod
    def sample_entries(cls, seats: int, rng: Random) -> tuple[Design, ...]:
        return tuple(rng.sample(SAMPLES, seats))

    def start(self, dice: Dice) -> Played:
        state, events = self.roll_up(dice)
        layout = dice.roll(len(LAYOUTS))
        laid = Event(
            "The table is laid with pints, cheese shakers and chili jars.",
            rule="table",
            pools=(Pool("Layout", (layout,), sides=len(LAYOUTS)),),
        )
        return replace(state, items=LAYOUTS[layout - 1]), [*events, laid]

    def roll_up(self, dice: Dice) -> Played:
        """The robots and the order of turns, on a bare table."""
        robots, events = zip(*(self._build(s, dice) for s in range(len(self.names))), strict=True)
        order, initiative = roll_initiative(self.names, dice)
        return State((), robots, order, order[0]), [*events, initiative]

    def _build(self, seat: int, dice: Dice) -> tuple[Robot, Event]:
        saved = self.setup.entries[seat].stats
        stats, pools = (saved, ()) if saved else roll_stats(dice)
        text = (
            f"{self.setup.names[seat]} {'brings back' if saved else 'builds'} "
            f"{self.names[seat]}: {stats}, so {count_actions(stats.actions)} a turn."
        )
        return Robot(stats, stats.armor), Event(
            text, seat, rule="stats", pools=pools, piece=robot_id(seat)
        )

    def prompt(self, state: State) -> Prompt | Outcome:
        if outcome := self.outcome(state):
            return outcome
        name = self.names[state.seat]
        if state.placing:
            return Prompt(state.seat, f"Place {name} more than a stick from every other robot.")
        can = "move or attack" if state.targets() else "move"
        return Prompt(state.seat, f"{name} has {count_actions(state.actions_left)} left: {can}.")

    def outcome(self, state: State) -> Outcome | None:
        standing = state.standing
        if len(standing) == 1:
            return Outcome((standing[0],), f"{self.names[standing[0]]} is the last robot standing.")
        if state.quiet_rounds < QUIET_ROUNDS_LIMIT:
            return None
        most = max(robot.armor for robot in state.robots)
        leaders = [seat for seat in standing if state.robots[seat].armor == most]
        lull = f"After {QUIET_ROUNDS_LIMIT} rounds with no attack"
        if len(leaders) > 1:
            return Outcome((), f"{lull}, the strongest robots are level on {most} Armor.")
        return Outcome((leaders[0],), f"{lull}, {self.names[leaders[0]]} has the most Armor.")

    def options(self, state: State) -> Iterator[Action]:
        if state.placing:
            yield from map(Place, self.free_places(state))
            return
        yield EndTurn()
        yield from map(Attack, state.targets())
        yield from map(Move, steps_around(state.position(state.seat), state.obstacles(state.seat)))

    def free_places(self, state: State) -> Iterator[Point]:
        return (spot for spot in GRID if not placement_problem(state, self.names, spot))

    def round(self, state: State) -> int:
        return max(state.round, 1)

    def gun(self, robot: Robot) -> Gun:
        return Gun(robot.stats.firepower, self.setup.house_rules.critical_hits)

    def odds(self, state: State, target: int) -> Odds:
        """Of one attack by the robot in turn."""
        return Odds(damage_odds(self.gun(state.robots[state.seat])), state.robots[target].armor)

    def apply(self, state: State, action: Action, dice: Dice) -> Played:
        if self.outcome(state):
            raise IllegalAction("The battle is over.")
        if state.placing != isinstance(action, Place):
            raise IllegalAction(
                "Place your robot first." if state.placing else "Your robot is already placed."
            )
        match action:
            case Place():
                state, events = self._place(state, action.to)
            case Move():
                state, events = self._move(state, action)
            case Attack():
                _refuse(attack_problem(state, self.names, action.target))
                state, events = self.shoot(state, action.target, dice)
            case EndTurn():
                state, events = self.hold(state)
        return (state, events) if state.actions_left else self.next_turn(state, events)

    def hold(self, state: State) -> Played:
        text = f"{self.names[state.seat]} holds still and ends its turn."
        return replace(state, actions_left=0), [Event(text, state.seat, piece=robot_id(state.seat))]

    def _place(self, state: State, to: Point) -> Played:
        _refuse(placement_problem(state, self.names, to))
        placed = replace(state.robots[state.seat], at=to)
        text = f"{self.names[state.seat]} is placed{self._nearest(state, to, 'starts')}."
        event = Event(text, state.seat, kind="arrive", piece=robot_id(state.seat))
        return with_robot(state, state.seat, placed), [event]

    def _move(self, state: State, move: Move) -> Played:
        seat, start, to = state.seat, state.position(state.seat), move.to
        if move.stop_short and TABLE.holds(Disc(to, 0)):
            to = farthest_step(start, to, state.obstacles(seat))
        _refuse(move_problem(state, self.names, to))
        state = with_robot(state, seat, replace(state.robots[seat], at=to))
        text = f"{self.names[seat]} moves {inches(distance(start, to))}{self._nearest(state, to)}."
        event = Event(text, seat, mark=Mark("move", start, to), kind="move", piece=robot_id(seat))
        return replace(state, actions_left=state.actions_left - 1), [event]

    def _nearest(self, state: State, to: Point, verb: str = "ends up") -> str:
        """Where that leaves the robot in turn, for someone who follows the log alone."""
        gaps = [(between_bases(to, at), seat) for seat, at in state.rivals(state.seat).items()]
        if not gaps:
            return ""
        gap, nearest = min(gaps)
        return f", and {verb} {inches(gap)} from {self.names[nearest]}"

    def shoot(self, state: State, target: int, dice: Dice) -> Played:
        """Make an attack that is known to be legal."""
        seat, victim = state.seat, state.robots[target]
        gun = self.gun(state.robots[seat])
        shot = gun.fire(dice)
        left = max(0, victim.armor - shot.damage)

        name, victim_name, victim_id = self.names[seat], self.names[target], robot_id(target)
        result = (
            "a critical hit, so its die counts double!"
            if shot.critical
            else "a hit!"
            if shot.damage
            else "a miss."
        )
        events = [
            Event(
                f"{name} shoots at {victim_name}: {result}",
                seat,
                rule="critical_hits" if shot.critical else "",
                rule_name="Critical hit" if shot.critical else "",
                pools=shot.pools,
                luck=Luck(seat, damage_odds(gun).mean, shot.damage) if self.track_luck else None,
                mark=Mark("attack", state.position(seat), state.position(target)),
                kind="attack",
                piece=robot_id(seat),
                target=victim_id,
                amount=shot.damage,
            )
        ]
        if lost := victim.armor - left:
            text = f"{victim_name} loses {lost} Armor, and has {left} left."
            if not left:
                text = f"{victim_name} loses its last {lost} Armor."
            events.append(Event(text, target, kind="damage", piece=victim_id, amount=lost))
        if not left:
            text = f"{victim_name} is destroyed."
            events.append(Event(text, target, rule="destroyed", kind="eat", piece=victim_id))
        state = with_robot(state, target, replace(victim, armor=left))
        return replace(state, actions_left=state.actions_left - 1, attacked=True), events

    def next_turn(self, state: State, events: list[Event]) -> Played:
        if self.outcome(state):
            return state, events
        after = state.order[state.order.index(state.seat) + 1 :]
        waiting = [seat for seat in after if state.robots[seat].armor]
        if not waiting:
            quiet = 0 if state.attacked or state.placing else state.quiet_rounds + 1
            state = replace(state, attacked=False, quiet_rounds=quiet)
            if self.outcome(state):
                return state, events
            state = replace(state, round=state.round + 1)
            events = [*events, *_round_opening(state)]
            waiting = state.standing
        actions = 0 if state.placing else state.robots[waiting[0]].stats.actions
        return replace(state, seat=waiting[0], actions_left=actions), events

    def is_in_play(self, state: State, seat: int) -> bool:
        return state.robots[seat].armor > 0

    def withdraw(self, state: State, seat: int) -> Played | None:
        if len(state.robots) == 2:
            return None
        robot = state.robots[seat]
        if not robot.armor:
            return state, []
        state = with_robot(state, seat, replace(robot, armor=0, at=None))
        text = f"{self.names[seat]} leaves the table."
        events = [Event(text, seat, rule="resigning", kind="leave", piece=robot_id(seat))]
        return self.next_turn(state, events) if seat == state.seat else (state, events)


def count_actions(count: int) -> str:
    return f"{count} action{'' if count == 1 else 's'}"


def _round_opening(state: State) -> Iterator[Event]:
    yield Event(f"Round {state.round}", heading=True)
    if QUIET_ROUNDS_LIMIT - state.quiet_rounds in _WARNINGS_AT:
        text = (
            f"Nobody has attacked for {state.quiet_rounds} rounds. "
            f"At {QUIET_ROUNDS_LIMIT}, the most Armor wins."
        )
        yield Event(text, rule="standoff", rule_name="Standoff")


def with_robot(state: State, seat: int, robot: Robot) -> State:
    return replace(state, robots=(*state.robots[:seat], robot, *state.robots[seat + 1 :]))


def _refuse(problem: str) -> None:
    if problem:
        raise IllegalAction(problem)
