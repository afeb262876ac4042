"""Positions drawn as text.

Tank, Soldier, Berzerker, Ninja, Medic and special Ops are T S B N M O: capitals for Ann, who sits
at the bottom, and small letters for Bob. A drawing is the top left corner of the board, from A1.
"""

import pytest

from battles.engine.contract import IllegalAction, Setup
from battles.engine.dice import ScriptedDice
from battles.engine.grid import Square
from battles.games.warriors.game import Warriors
from battles.games.warriors.roles import Colour
from battles.games.warriors.state import Attack, Bag, HouseRules, Move, Piece, State

ANN, BOB = 0, 1
COLOURS = dict(zip("tsbnmo", Colour, strict=True))


def sq(name):
    return Square(ord(name[0]) - ord("A"), int(name[1:]) - 1)


def move(start, end):
    return Move(sq(start), sq(end))


def attack(start, target, via=None):
    return Attack(sq(start), sq(target), via and sq(via))


def counts(letters):
    return {colour: letters.lower().count(letter) for letter, colour in COLOURS.items()}


def new_game(*bags, **house_rules):
    return Warriors(Setup(HouseRules(**house_rules), bags or (Bag(), Bag()), ("Ann", "Bob")))


def pieces(drawing):
    return tuple(
        Piece(Square(x, y), int(letter.islower()), COLOURS[letter.lower()])
        for y, row in enumerate(drawing.strip().splitlines())
        for x, letter in enumerate(row.split())
        if letter != "."
    )


class Table:
    """A battle under way. By default Ann is to move, and each bag holds a Soldier."""

    def __init__(self, drawing, bags=("S", "s"), *, turn=1, seat=ANN, **house_rules):
        self.game = new_game(**house_rules)
        self.state = State(pieces(drawing), tuple(map(counts, bags)), seat, turn)
        self.events = []

    def play(self, *actions):
        for action in actions:
            self.state, events = self.game.apply(self.state, action, ScriptedDice())
            self.events += events
        return self

    def refuses(self, action, why):
        with pytest.raises(IllegalAction, match=why):
            self.game.apply(self.state, action, ScriptedDice())

    def shows(self, drawing):
        return sorted((it.square, it.seat, it.colour) for it in self.state.pieces) == sorted(
            (it.square, it.seat, it.colour) for it in pieces(drawing)
        )

    def reach(self, name):
        moves = (it for it in self.options if isinstance(it, Move) and it.piece == sq(name))
        return {it.to.name for it in moves}

    @property
    def options(self):
        return list(self.game.options(self.state))

    @property
    def prompt(self):
        return self.game.prompt(self.state)

    @property
    def meals(self):
        return [(event.meal.killer, event.meal.snack) for event in self.events if event.meal]
