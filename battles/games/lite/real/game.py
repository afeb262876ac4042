"""Warmunchies Lite on a real table, behind the game contract."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from battles.engine.battlefield.table import Table
from battles.engine.contract import Outcome, Prompt
from battles.engine.dice import Dice
from battles.engine.events import Event
from battles.engine.real.actions import TableAction
from battles.engine.real.game import Figure, RealState, RealTable
from battles.engine.real.players import SOMEWHERE, Players
from battles.games.lite import casting, club
from battles.games.lite.actions import (
    Attack,
    Cast,
    Hold,
    HoldAll,
    Move,
    NameChief,
    Ready,
    TakeSpice,
    UseSpice,
)
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.game import Lite
from battles.games.lite.real.asking import Asked
from battles.games.lite.real.corrections import Corrections
from battles.games.lite.state import DEPLOYMENT, State
from battles.games.lite.turns import commandable, play, stored


class MoveByHand(Struct, frozen=True, tag="move"):
    squad: int
    then_hold: bool = False  # It takes no second order.


RealOrder: TypeAlias = MoveByHand | Attack | Cast
RealAction: TypeAlias = Ready | NameChief | TakeSpice | UseSpice | RealOrder | Hold | HoldAll


class RealLite(RealTable[State, RealAction]):
    online = Lite
    state_type = RealState[State]
    action_type = RealAction | TableAction
    rules: Lite

    def view(self, state: State) -> Field:
        """The state, to read. Every squad is in one place there, and so in range of all."""
        return self.rules.field(state)

    def _working(self, state: State, players: Players) -> Field:
        field = self.rules.field(state, Asked(players))
        field.events, players.so_far = players.events, lambda: stored(field, state)
        return field

    def opening(self, dice: Dice) -> tuple[State, list[Event]]:
        armies = self.rules.armies
        table = Table.for_armies(sum(profile.grams for profile in army) for army in armies)
        return self.rules.start_on(table, [[SOMEWHERE] * len(army) for army in armies], dice)

    def turn(self, state: State) -> Prompt | Outcome:
        if state.round == DEPLOYMENT:
            return Prompt(state.seat, "Get your army ready.")
        return self.rules.prompt(state)

    def actions(self, state: State) -> Iterator[RealAction]:
        field = self.view(state)
        if state.round == DEPLOYMENT:
            yield Ready()
            yield from club.deployment_options(field, state.seat)
            return
        for fighter in commandable(field, state):
            yield Hold(fighter.index)
            yield from orders_of(field, fighter, state.given)
        if state.active is None and len(field.waiting(state.seat)) > 1:
            yield HoldAll()
        yield from club.spice_options(field, state.seat)

    def play(self, state: State, action: RealAction, players: Players) -> State:
        field = self._working(state, players)
        if isinstance(action, MoveByHand):
            state = play(field, state, Move(action.squad, SOMEWHERE), players)
            if action.then_hold and state.active is not None:
                state = play(field, state, Hold(action.squad), players)
        else:
            placed = replace(action, to=SOMEWHERE) if isinstance(action, Cast) else action
            state = play(field, state, placed, players)
        players.forget()
        return stored(field, state)

    def figures(self, state: State, players: Players) -> Iterator[Figure]:
        if state.round != DEPLOYMENT:
            yield from Corrections(self._working(state, players), state).figures()


def orders_of(field: Field, fighter: Fighter, given: str) -> Iterator[RealOrder]:
    if given != "attack":
        yield from (Attack(fighter.index, enemy.index) for enemy in field.enemies_of(fighter))
    if given != "move":
        yield MoveByHand(fighter.index)
    for spell in casting.castable(field, fighter) if given != "cast" else ():
        for aim in casting.aims_of(field, fighter, spell):
            yield replace(casting.as_action(aim), to=None)
