"""What the deciding player can tap, given what they have selected.

A pick is a colour in the bag ("red"), a square ("C4"), or an attacker and its target ("C4>D5").
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from armybuilder.rules.wording import counted
from battles.boards.base import Choice
from battles.engine.events import Mark
from battles.engine.grid import Square
from battles.games.warriors.board.preview import preview
from battles.games.warriors.forecast import forecast
from battles.games.warriors.game import Warriors
from battles.games.warriors.referee import medics
from battles.games.warriors.roles import MEDIC, ROLES, Colour, Role
from battles.games.warriors.state import (
    Attack,
    DeployForMe,
    EndTurn,
    LetGo,
    Move,
    Piece,
    Place,
    State,
)


class Spot(NamedTuple):
    """An empty square to go to."""

    square: Square
    choice: Choice
    actions: int | None = None


@dataclass
class Controls:
    seat: int | None = None
    hint: str = ""
    buttons: list[Choice] = field(default_factory=list)
    bag: dict[Colour, Choice] = field(default_factory=dict)
    pieces: dict[Square, Choice] = field(default_factory=dict)
    spots: list[Spot] = field(default_factory=list)
    drags: dict[Square | Colour, Move | Place] = field(default_factory=dict)
    selected: Square | Colour | None = None
    badges: dict[Square, str] = field(default_factory=dict)  # "target", "eaten" or "medic".
    shaded: list[Square] = field(default_factory=list)  # Where a selected enemy could move.
    plan: list[Mark] = field(default_factory=list)  # The attack being considered.
    ghost: Piece | None = None  # The attacker, where it would stand.


def controls(game: Warriors, state: State, pick: str) -> Controls:
    return _medic_controls(state) if state.doomed else _TurnControls(game, state).build(pick)


def _medic_controls(state: State) -> Controls:
    victim = state.at(state.doomed[0])
    made = Controls(victim.seat, selected=victim.square)
    for save in medics(state):
        source = f"the Medic on {save.medic.name}" if save.medic else "a Medic from the bag"
        choice = Choice(f"Eat {source}", save, primary=not made.buttons)
        made.buttons.append(choice)
        if save.medic:
            made.pieces[save.medic] = choice
            made.badges[save.medic] = "medic"
        else:
            made.bag[MEDIC] = choice
    made.buttons.append(Choice(f"Let the {victim.role.name} go", LetGo()))
    return made


class _TurnControls:
    def __init__(self, game: Warriors, state: State) -> None:
        self.game, self.referee, self.state = game, game.referee, state
        self.made = Controls(state.seat)

    def build(self, pick: str) -> Controls:
        state, made = self.state, self.made
        named = {piece.square.name: piece for piece in state.pieces}
        first, _, second = pick.partition(">")
        piece = state.at(state.active.square) if state.active else named.get(first)

        self._offer_selections()
        if piece and piece in self.referee.playable(state):
            self._select_own(piece, named.get(second))
        elif piece:
            self._inspect(piece)
        elif first in made.bag and made.bag[Colour(first)].pick:
            self._select_colour(Colour(first))

        if state.deploying:
            made.hint = made.hint or "Place three pieces: tap a colour in your bag, then a square."
            made.buttons.insert(0, Choice("Deploy for me", DeployForMe(), primary=True))
        elif self.referee.may_end_turn(state):
            made.buttons.append(Choice("End turn" if state.active else "Pass", EndTurn()))
        return made

    def _offer_selections(self) -> None:
        state, made = self.state, self.made
        for colour, role in ROLES.items():
            label = f"Place a {role.name}, {state.bags[state.seat][colour]} in the bag"
            if reason := self.referee.why_not_place(state, colour):
                made.bag[colour] = Choice(label, why_not=reason)
            else:
                made.bag[colour] = Choice(label, pick=colour)
                made.drags[colour] = Place(colour, Square(0, 0))
        for piece in state.pieces:
            reason = self.referee.why_not_play(state, piece)
            if reason and state.active:
                made.pieces[piece.square] = Choice(self._label(piece), why_not=reason)
            else:
                made.pieces[piece.square] = Choice(self._label(piece), pick=piece.square.name)
            if not reason:
                made.drags[piece.square] = Move(piece.square, piece.square)

    def _select_colour(self, colour: Colour) -> None:
        role, made = ROLES[colour], self.made
        made.selected = colour
        made.bag[colour] = Choice(f"{made.bag[colour].label}, selected", pick="")
        made.hint = f"Tap a dot to place your {role.name}."
        self._offer_cancel(role)
        for square in self.game.grid.squares(self.referee.entrances(self.state)):
            place = Choice(f"Place on {square.name}", Place(colour, square))
            made.spots.append(Spot(square, place))

    def _inspect(self, piece: Piece) -> None:
        made = self.made
        self._select(piece)
        made.hint = f"{self._label(piece)}. Its reach is shaded."
        self._offer_cancel(piece.role)
        made.shaded = [square for square, _ in self.referee.destinations(self.state, piece)]

    def _select(self, piece: Piece) -> None:
        self.made.selected = piece.square
        self.made.pieces[piece.square] = Choice(f"{self._label(piece)}, selected", pick="")

    def _select_own(self, piece: Piece, aimed_at: Piece | None) -> None:
        state, made = self.state, self.made
        self._select(piece)
        for square, cost in self.referee.destinations(state, piece):
            detail = counted(cost, "action")
            move = Choice(f"Move to {square.name}", Move(piece.square, square), detail=detail)
            made.spots.append(Spot(square, move, cost))
        for enemy in state.side(1 - state.seat):
            if self.referee.approach(state, piece, enemy):
                aim = f"{piece.square.name}>{enemy.square.name}"
                made.pieces[enemy.square] = Choice(f"Aim at {self._label(enemy)}", pick=aim)
                made.badges[enemy.square] = "target"
            else:
                reason = self.referee.why_never_attack(state, piece, enemy) or (
                    f"Your {piece.role.name} cannot get there with an action left to attack."
                )
                made.pieces[enemy.square] = Choice(self._label(enemy), why_not=reason)

        if aimed_at and (attack := self.referee.approach(state, piece, aimed_at)):
            self._aim(piece, aimed_at, attack)
        elif not state.active:
            made.hint = f"{piece.role.name}: {self._invitation()}"
            self._offer_cancel(piece.role)

    def _invitation(self) -> str:
        open_to = {"a dot to move": self.made.spots, "a ringed enemy to aim": self.made.badges}
        ways = [way for way, squares in open_to.items() if squares]
        return f"tap {', or '.join(ways)}." if ways else "it is hemmed in."

    def _aim(self, piece: Piece, target: Piece, attack: Attack) -> None:
        made = self.made
        foreseen = forecast(self.game, self.state, attack)
        made.hint = f"Tap the {target.role.name} again to attack it."
        made.pieces[target.square] = strike = Choice(
            f"Attack the {target.role.name}",
            attack,
            detail=preview(attack, target, foreseen),
            odds=foreseen.odds,
            primary=True,
        )
        made.buttons += [strike, Choice("Cancel", pick=piece.square.name)]
        made.badges = {target.square: "target"} | {it.square: "eaten" for it in foreseen.eaten}
        made.spots.clear()
        if attack.via:
            made.ghost = Piece(attack.via, piece.seat, piece.colour)
            made.plan.append(Mark("move", piece.square, attack.via))
        made.plan.append(Mark("attack", attack.via or piece.square, target.square))

    def _offer_cancel(self, role: Role) -> None:
        """The role's text goes under the board, where its length cannot push the board about."""
        self.made.buttons.append(Choice("Cancel", pick="", detail=f"{role.name}: {role.text}"))

    def _label(self, piece: Piece) -> str:
        return piece.describe(self.game.setup.names)
