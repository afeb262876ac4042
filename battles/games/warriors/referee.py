"""What is legal, and why the rest is not."""

from collections.abc import Iterator

from armybuilder.rules.wording import counted
from battles.engine.grid import Square
from battles.games.warriors.grid import Grid, SquareSet
from battles.games.warriors.roles import MEDIC, Colour, Role
from battles.games.warriors.state import (
    Action,
    Activation,
    Attack,
    EndTurn,
    HouseRules,
    LetGo,
    Move,
    Piece,
    Place,
    Save,
    State,
)

DEPLOYMENT_ROWS = 2


def spent(state: State, piece: Piece) -> Activation:
    """What a piece has done this turn."""
    active = state.active
    return active if active and active.square == piece.square else Activation(piece.square)


def attacks_left(role: Role, done: Activation) -> int:
    return max(0, role.most_attacks - done.moves - done.attacks)


def moves_left(role: Role, done: Activation) -> int:
    paid_attacks = max(0, done.attacks - role.extra_attacks)
    return min(role.most_moves, role.actions - paid_attacks) - done.moves


def has_room_for_target(role: Role, done: Activation, target: Square) -> bool:
    return target in done.targets or len(done.targets) < role.most_targets


def repeat_blows(state: State) -> int:
    """How often the first doomed piece could be attacked again this turn, were it saved."""
    active = state.active
    attacker = state.find(active.square) if active else None
    if not (active and attacker and state.doomed[0] in active.targets):
        return 0
    return attacks_left(attacker.role, active)


def medics(state: State) -> list[Save]:
    """The ways to save the first doomed piece, the bag before the board."""
    victim = state.at(state.doomed[0])
    if victim.colour is MEDIC:
        return []
    from_board = [
        Save(piece.square)
        for piece in state.side(victim.seat)
        if piece.colour is MEDIC and piece.square not in state.doomed
    ]
    return [Save(), *from_board] if state.bags[victim.seat][MEDIC] else from_board


class Referee:
    def __init__(self, house_rules: HouseRules) -> None:
        self.grid = Grid(house_rules.board_size, diagonals=house_rules.diagonals)
        self._soft_tanks = house_rules.soft_tanks

    def free(self, state: State) -> SquareSet:
        bit = self.grid.bit
        return self.grid.everywhere - sum([bit[piece.square] for piece in state.pieces])

    def placing_squares(self, state: State) -> SquareSet:
        """Where the seat whose turn it is may place a piece."""
        return self.zone(state, state.seat) & self.free(state)

    def zone(self, state: State, seat: int) -> SquareSet:
        """Where a seat's pieces come on."""
        return self.grid.nearest_rows(seat, DEPLOYMENT_ROWS if state.deploying else 1)

    def rings(self, piece: Piece, moves: int, free: SquareSet) -> list[SquareSet]:
        """Where a piece can stand after no move, after one, and so on, by the shortest way."""
        spread, stride = self.grid.spread, piece.role.stride
        reached = self.grid.bit[piece.square]
        rings = [reached]
        for _ in range(moves):
            before = reached
            for _ in range(stride):
                reached |= spread(reached) & free
            rings.append(reached ^ before)
        return rings

    def reach(self, state: State, piece: Piece) -> list[SquareSet]:
        """The rings of the moves that a piece has left."""
        return self.rings(piece, moves_left(piece.role, spent(state, piece)), self.free(state))

    def destinations(self, state: State, piece: Piece) -> Iterator[tuple[Square, int]]:
        """Each square that a piece can move to, with the actions that it takes."""
        for cost, ring in enumerate(self.reach(state, piece)[1:], start=1):
            for square in self.grid.squares(ring):
                yield square, cost

    def can_hurt(self, attacker: Role, target: Role) -> bool:
        return self._soft_tanks or attacker.pierces_armour or not target.armoured

    def playable(self, state: State) -> list[Piece]:
        if state.deploying or state.doomed:
            return []
        return [state.at(state.active.square)] if state.active else state.side(state.seat)

    def why_not_place(self, state: State, colour: Colour) -> str:
        if state.active:
            return "You are playing a piece this turn, so you cannot place one too."
        if not state.bags[state.seat][colour]:
            return f"Your bag has no {colour} pieces left."
        if not self.placing_squares(state):
            return "Your nearest row is full."
        return ""

    def why_not_play(self, state: State, piece: Piece) -> str:
        if state.deploying:
            return "Nothing moves until both sides have placed their starting pieces."
        if piece.seat != state.seat:
            return f"That {piece.role.name} is not yours."
        if state.active and state.active.square != piece.square:
            return f"One piece a turn: you are playing the one on {state.active.square.name}."
        return ""

    def why_never_attack(self, state: State, piece: Piece, target: Piece) -> str:
        """What forbids an attack this turn, however near the target is."""
        role, done = piece.role, spent(state, piece)
        if not role.attack:
            return f"A {role.name} cannot attack."
        if target.seat == piece.seat:
            return "You cannot attack your own pieces."
        if not self.can_hurt(role, target.role):
            return f"A {role.name} cannot hurt a {target.role.name}."
        if attacks_left(role, done) < 1:
            return f"Your {role.name} has no action left to attack with."
        if not has_room_for_target(role, done, target.square):
            most = counted(role.most_targets, "enemy", "enemies")
            return f"A {role.name} can attack only {most} a turn."
        return ""

    def why_not_attack(self, state: State, piece: Piece, target: Piece) -> str:
        if reason := self.why_never_attack(state, piece, target):
            return reason
        if self.grid.distance(piece.square, target.square) > 1:
            return f"That {target.role.name} is not next to your {piece.role.name}."
        return ""

    def approach(self, state: State, piece: Piece, target: Piece) -> Attack | None:
        """The attack on a target that spends the fewest actions getting there, if any can."""
        if self.why_never_attack(state, piece, target):
            return None
        beside = self.grid.around(target.square)
        for ring in self.reach(state, piece)[: attacks_left(piece.role, spent(state, piece))]:
            if stands := list(self.grid.squares(ring & beside)):
                here = piece.square
                via = min(stands, key=lambda it: abs(it.x - here.x) + abs(it.y - here.y))
                return Attack(here, target.square, None if via == here else via)
        return None

    def open_actions(self, state: State) -> Iterator[Place | Move | Attack]:
        """Every placement, move and attack on a neighbour that is open."""
        for colour in () if state.active else Colour:
            if not self.why_not_place(state, colour):
                for square in self.grid.squares(self.placing_squares(state)):
                    yield Place(colour, square)
        for piece in self.playable(state):
            for square, _ in self.destinations(state, piece):
                yield Move(piece.square, square)
            for square in self.grid.squares(self.grid.around(piece.square) & ~self.free(state)):
                if not self.why_not_attack(state, piece, state.at(square)):
                    yield Attack(piece.square, square)

    def can_act(self, state: State) -> bool:
        return next(self.open_actions(state), None) is not None

    def may_end_turn(self, state: State) -> bool:
        return bool(state.active) or not self.can_act(state)

    def options(self, state: State) -> Iterator[Action]:
        if state.doomed:
            yield from medics(state)
            yield LetGo()
            return
        yield from self.open_actions(state)
        if self.may_end_turn(state):
            yield EndTurn()
