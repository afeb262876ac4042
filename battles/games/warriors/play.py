"""One action being played out, with everything that follows from it."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from battles.engine.contract import IllegalAction
from battles.engine.events import Event
from battles.engine.grid import Square
from battles.games.warriors import telling
from battles.games.warriors.ending import outcome
from battles.games.warriors.referee import Referee, medics, spent
from battles.games.warriors.roles import MEDIC, Colour
from battles.games.warriors.state import (
    STARTING_PIECES,
    Action,
    Attack,
    DeployForMe,
    EndTurn,
    LetGo,
    Move,
    Piece,
    Place,
    Save,
    State,
)

FIRST_PICKS = Colour.GREEN, Colour.ORANGE, Colour.BROWN, Colour.RED, Colour.YELLOW, Colour.BLUE


def refuse(reason: str) -> None:
    if reason:
        raise IllegalAction(reason)


class Play:
    def __init__(self, referee: Referee, names: Sequence[str], state: State) -> None:
        self.referee = referee
        self.grid = referee.grid
        self.names = names
        self.state = state.numbered()
        self.events: list[Event] = []

    def perform(self, action: Action) -> None:
        if self.state.doomed and not isinstance(action, Save | LetGo):
            raise IllegalAction("First say whether a Medic saves your piece.")
        if self.state.fallen and self.state.turn > self.state.last_fall + 1:
            self.state = replace(self.state, fallen=())
        match action:
            case Place(colour, to):
                self._place(colour, to)
            case DeployForMe():
                self._deploy_the_rest()
            case Move(square, to):
                self._move(self._playable(square), to)
                self._settle()
            case Attack(square, target, via):
                if via:
                    self._move(self._playable(square), via)
                self._attack(self._playable(via or square), self._piece(target))
                self._settle()
            case Save() | LetGo():
                self._answer_for_the_doomed(action)
                self._settle()
            case EndTurn():
                self._stop()
            case _:
                assert_never(action)

    def _place(self, colour: Colour, to: Square) -> None:
        state = self.state
        refuse(self.referee.why_not_place(state, colour))
        if not self.grid.holds(self.referee.placing_squares(state), to):
            rows = "two nearest rows" if state.deploying else "nearest row"
            raise IllegalAction(f"A new piece goes on a free square in your {rows}.")
        piece = Piece(to, state.seat, colour, number=state.bags[state.seat][colour])
        self._take_from_bag(state.seat, colour)
        self.state = replace(self.state, pieces=(*state.pieces, piece))
        self.events.append(telling.placed(self.names, piece))

        if not state.deploying or len(self.state.pieces) == 2 * STARTING_PIECES:
            self._end_turn()
        elif len(self.state.pieces) == STARTING_PIECES:
            self.state = replace(self.state, seat=1 - state.seat)

    def _deploy_the_rest(self) -> None:
        """The strongest pieces, spaced along the second row so that no blast takes two."""
        if not self.state.deploying:
            raise IllegalAction("The starting pieces have been placed already.")
        seat, middle = self.state.seat, self.grid.size // 2
        second_row = self.grid.nearest_rows(seat, 2) ^ self.grid.nearest_rows(seat, 1)
        while len(placed := self.state.side(seat)) < STARTING_PIECES:
            crowded = self.grid.spread(self.grid.area(piece.square for piece in placed))
            square = min(
                self.grid.squares(second_row & ~crowded), key=lambda it: abs(it.x - middle)
            )
            self._place(next(filter(self.state.bags[seat].get, FIRST_PICKS)), square)

    def _move(self, piece: Piece, to: Square) -> None:
        if to != piece.square and self.state.find(to):
            raise IllegalAction("That square is taken. An attack is made from beside its target.")
        rings = self.referee.reach(self.state, piece)
        cost = next((n for n, ring in enumerate(rings) if self.grid.holds(ring, to)), 0)
        if not cost:
            raise IllegalAction(f"Your {piece.role.name} cannot reach that square this turn.")
        done = spent(self.state, piece)
        self._swap(piece, replace(piece, square=to))
        self.state = replace(self.state, active=replace(done, square=to, moves=done.moves + cost))
        self.events.append(telling.moved(self.names, piece, to))

    def _attack(self, piece: Piece, target: Piece) -> None:
        refuse(self.referee.why_not_attack(self.state, piece, target))
        done = spent(self.state, piece)
        targets = tuple(sorted({*done.targets, target.square}))
        wounded = replace(target, damage=target.damage + piece.role.attack)
        self._swap(target, wounded)
        self.state = replace(
            self.state,
            active=replace(done, attacks=done.attacks + 1, targets=targets),
            doomed=(target.square,) if wounded.damage >= target.role.hp else (),
        )
        self.events += telling.hit(self.names, piece, wounded)

    def _answer_for_the_doomed(self, answer: Save | LetGo) -> None:
        if not self.state.doomed:
            raise IllegalAction("No piece is about to be eaten.")
        if isinstance(answer, LetGo):
            self._eat_first_doomed()
        elif answer in medics(self.state):
            self._save_first_doomed(self.state.at(answer.medic) if answer.medic else None)
        else:
            raise IllegalAction("You have no Medic there that can help.")

    def _save_first_doomed(self, medic: Piece | None) -> None:
        victim = self.state.at(self.state.doomed[0])
        if medic:
            self._remove(medic)
        else:
            self._take_from_bag(victim.seat, MEDIC)
        self._swap(victim, replace(victim, damage=0))
        state = self.state
        self.state = replace(state, doomed=state.doomed[1:], spared=(*state.spared, victim.square))
        left = state.bags[victim.seat][MEDIC] + sum(
            it.colour == MEDIC for it in state.side(victim.seat)
        )
        self.events += telling.saved(self.names, victim, medic, left)

    def _eat_first_doomed(self) -> None:
        victim = self.state.at(self.state.doomed[0])
        self._remove(victim)
        self.state = replace(self.state, doomed=self.state.doomed[1:])
        if victim.role.explodes:
            self._explode(victim)
        self.events.append(telling.knocked_out(self.names, victim))

    def _explode(self, bomb: Piece) -> None:
        state = self.state
        beside = self.grid.around(bomb.square) & ~self.referee.free(state)
        caught = [it for it in self.grid.squares(beside) if it not in state.doomed + state.spared]
        # Berzerkers go first, so that the whole chain is known before anyone else is asked.
        doomed = sorted((*state.doomed, *caught), key=lambda it: not state.at(it).role.explodes)
        self.state = replace(state, doomed=tuple(doomed))
        self.events.append(telling.exploded(self.names, bomb, [state.at(it) for it in caught]))

    def _settle(self) -> None:
        """Carry on until a player has something to decide."""
        while self.state.doomed:
            if medics(self.state):
                return
            self._eat_first_doomed()
        self.state = replace(self.state, spared=())
        active = self.state.active
        if not (active and self.state.find(active.square) and self.referee.can_act(self.state)):
            self._end_turn()

    def _stop(self) -> None:
        if not self.referee.may_end_turn(self.state):
            raise IllegalAction("You must place a piece or play one while you can.")
        if not self.state.active:
            text = f"{self.names[self.state.seat]} can do nothing, and passes."
            self.events.append(Event(text, self.state.seat, rule="turn", rule_name="Pass"))
        self._end_turn()

    def _end_turn(self) -> None:
        state = self.state
        healed = [replace(piece, damage=0) if piece.damage else piece for piece in state.pieces]
        self.state = state = replace(
            state, pieces=tuple(healed), seat=1 - state.seat, turn=state.turn + 1, active=None
        )
        if state.turn % 2 and not outcome(self.grid, state, self.names):
            self.events.append(Event(f"Round {state.round}", heading=True))

    def _piece(self, square: Square) -> Piece:
        piece = self.state.find(square)
        if not piece:
            raise IllegalAction("There is no piece on that square.")
        return piece

    def _playable(self, square: Square) -> Piece:
        piece = self._piece(square)
        refuse(self.referee.why_not_play(self.state, piece))
        return piece

    def _swap(self, old: Piece, new: Piece) -> None:
        pieces = [new if piece is old else piece for piece in self.state.pieces]
        self.state = replace(self.state, pieces=tuple(pieces))

    def _remove(self, eaten: Piece) -> None:
        state = self.state
        pieces = tuple(piece for piece in state.pieces if piece is not eaten)
        fallen = (*state.fallen, eaten)
        self.state = replace(
            state, pieces=pieces, fallen=fallen, last_fall=state.turn, last_stir=state.turn
        )

    def _take_from_bag(self, seat: int, colour: Colour) -> None:
        bags = list(self.state.bags)
        bags[seat] = {**bags[seat], colour: bags[seat][colour] - 1}
        self.state = replace(self.state, bags=tuple(bags), last_stir=self.state.turn)
