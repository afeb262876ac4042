"""Positions for tests, in inches."""

from battles.engine.contract import Setup
from battles.engine.dice import ScriptedDice
from battles.engine.geometry import INCH, Point
from battles.games.robots.game import PizzaRobots
from battles.games.robots.state import HouseRules, Robot, State
from battles.games.robots.stats import Design, Stats
from battles.games.robots.table import Item

NAMES = ("Ace", "Bolt", "Cog", "Dial", "Echo", "Fuse")


def at(x, y):
    return Point(round(x * INCH), round(y * INCH))


def robot(x, y, *, armor=15, firepower=13, speed=7):
    """With two actions, unless its speed says otherwise."""
    return Robot(Stats(15, firepower, speed), armor, at(x, y))


def item(kind, x, y):
    return Item(kind, at(x, y))


def new_game(seats=2, *, designs=None, critical_hits=True):
    designs = designs or [Design(name, "bear") for name in NAMES[:seats]]
    players = tuple(f"Player {seat + 1}" for seat in range(len(designs)))
    return PizzaRobots(Setup(HouseRules(critical_hits), tuple(designs), players), track_luck=True)


class Fight:
    """A battle at the top of round 1, with turns in seat order."""

    def __init__(self, *robots, items=(), critical_hits=True):
        self.game = new_game(len(robots), critical_hits=critical_hits)
        order = tuple(range(len(robots)))
        self.state = State(tuple(items), robots, order, 0, 1, robots[0].stats.actions)

    @classmethod
    def placing(cls, order, items=()):
        fight = cls(*[Robot(Stats(15, 13, 7), 15)] * len(order))
        fight.state = State(tuple(items), fight.state.robots, order, order[0])
        return fight

    def play(self, action, *faces):
        dice = ScriptedDice(faces)
        self.state, events = self.game.apply(self.state, action, dice)
        assert dice.left == []
        return events

    def withdraw(self, seat):
        self.state, _ = self.game.withdraw(self.state, seat)

    @property
    def prompt(self):
        return self.game.prompt(self.state)

    def armor(self, seat):
        return self.state.robots[seat].armor
