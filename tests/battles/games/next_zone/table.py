"""Games of Next Zone, set up from a drawing.

A cell is a tile (. floor, # wall, s safe, n next, b blue, g green), then whoever stands on it
(Attacker, Healer, Champion, or a guard's number).
"""

import re

import pytest
from msgspec.structs import replace

from battles.engine.contract import IllegalAction, Setup
from battles.engine.dice import ScriptedDice
from battles.engine.grid import Square
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.state import ATTACKER, HouseRules, Move, Stay
from battles.games.next_zone.tiles import TileMap

GUARD_1, GUARD_2 = 3, 4

# The rules' own starting point, so that tuning the defaults moves no expected value.
SHEETS = {"attacker_hp": 8, "healer_hp": 6, "resources": 15, "champion_hp": 12, "guard_hp": 6}


def new_game(**house_rules):
    return NextZone(Setup(HouseRules(**house_rules), (None,) * 3, ("Ann", "Hal", "Dee")))


def tile(name):
    return Square(ord(name[0]) - ord("A"), int(name[1:]) - 1)


class Table:
    def __init__(self, drawing, *, seat=ATTACKER, roll=3, hp=None, house=None, **state):
        self.game = new_game(**SHEETS | (house or {}))
        self.game.tiles = TileMap(drawing)
        self.state = replace(self.game.opening(), seat=seat, roll=roll, **state)
        for unit, points in (hp or {}).items():
            self.state = self.state.with_unit(unit, hp=points)
        self.events = []

    def play(self, action, *faces):
        """`faces` are the dice that follow the action. After them, every die shows 1."""
        dice = ScriptedDice([*faces, 1, 1])
        self.state, self.events = self.game.apply(self.state, action, dice)
        return self

    def move(self, unit, name, *faces):
        return self.play(Move(unit, tile(name)), *faces)

    def stay(self, turns=1):
        for _ in range(turns):
            self.play(Stay())
        return self

    def refuses(self, action, reason):
        assert action not in list(self.game.options(self.state))
        with pytest.raises(IllegalAction, match=re.escape(reason)):
            self.game.apply(self.state, action, ScriptedDice())

    def hp(self, unit):
        return self.state.units[unit].hp

    def where(self, unit):
        return self.state.units[unit].at.name

    @property
    def prompt(self):
        return self.game.prompt(self.state)

    @property
    def log(self):
        return [event.text for event in self.events]

    def reach(self, unit):
        """The tiles that the unit is offered."""
        moves = (move for move in self.game.options(self.state) if isinstance(move, Move))
        return {move.to for move in moves if move.unit == unit}


def starred(drawing):
    """The tiles drawn with a *, which say where a move should be able to end."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    return {Square(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if "*" in cell}
