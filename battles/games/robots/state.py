"""A battle's state and actions, and what the state allows."""

from msgspec import Struct

from battles.engine.battlefield.bases import points_around
from battles.engine.geometry import Disc, Point, distance
from battles.games.robots.stats import Stats
from battles.games.robots.table import HALF_STICK, Item, base, farthest_step, has_shot

QUIET_ROUNDS_LIMIT = 20


class HouseRules(Struct, frozen=True):
    critical_hits: bool = True


class Robot(Struct, frozen=True):
    stats: Stats
    armor: int  # What is left. At 0 the robot is out, and `at` is where it fell.
    at: Point | None = None  # None until it is placed.


class State(Struct, frozen=True):
    items: tuple[Item, ...]
    robots: tuple[Robot, ...]  # By seat.
    order: tuple[int, ...]  # Seats by initiative.
    seat: int  # Whose turn it is.
    round: int = 0  # 0 while robots are being placed.
    actions_left: int = 0
    attacked: bool = False  # Whether anyone has, this round.
    quiet_rounds: int = 0  # Whole rounds in a row with no attack.

    @property
    def placing(self) -> bool:
        return self.round == 0

    @property
    def standing(self) -> list[int]:
        return [seat for seat in self.order if self.robots[seat].armor]

    def position(self, seat: int) -> Point:
        at = self.robots[seat].at
        assert at is not None
        return at

    def rivals(self, seat: int) -> dict[int, Point]:
        """Where the other robots on the table stand, by seat."""
        return {
            other: robot.at
            for other, robot in enumerate(self.robots)
            if other != seat and robot.armor and robot.at
        }

    def obstacles(self, seat: int) -> list[Disc]:
        """Everything that this seat's robot has to go round."""
        return [*(item.disc for item in self.items), *map(base, self.rivals(seat).values())]

    def targets(self) -> list[int]:
        """The robots that the one in turn can attack."""
        start = self.position(self.seat)
        rivals = self.rivals(self.seat).items()
        return [seat for seat, at in rivals if has_shot(self.items, start, at)]


def robot_id(seat: int) -> str:
    """Its id in a scene."""
    return f"robot-{seat}"


def steps_around(start: Point, obstacles: list[Disc], count: int = 12) -> list[Point]:
    """Where the longest move ends in each of `count` directions, if it goes anywhere."""
    near = [disc for disc in obstacles if distance(start, disc.centre) < 2 * HALF_STICK]
    goals = points_around(start, 2 * HALF_STICK, count)
    return [end for goal in goals if (end := farthest_step(start, goal, near)) != start]


class Place(Struct, frozen=True, tag="place"):
    to: Point


class Move(Struct, frozen=True, tag="move"):
    to: Point
    stop_short: bool = False  # If `to` is out of reach, go as far that way as the rules allow.


class Attack(Struct, frozen=True, tag="attack"):
    target: int


class EndTurn(Struct, frozen=True, tag="end_turn"):
    pass


Action = Place | Move | Attack | EndTurn
