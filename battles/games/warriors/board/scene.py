"""What everybody sees of a battle."""

from collections.abc import Iterator

from armybuilder.rules.wording import counted
from battles.engine import scenes
from battles.engine.scenes import Area, Badge, Card, Fact, Scene, Scenery, Squares, Surface
from battles.games.warriors.ending import QUIET_TURNS, invaders
from battles.games.warriors.game import Warriors
from battles.games.warriors.roles import ROLES, Role
from battles.games.warriors.state import Piece, State, bag_id

GOAL = (
    "Knock out all of the other side’s candy, on the board and in the bag. "
    "One piece acts each turn. Most have 2 actions: a step, or a hit on a neighbour."
)
QUIET_TURNS_SHOWN_FROM = 30
SEATS = (0, 1)


def _facts(role: Role) -> tuple[Fact, ...]:
    hits = f"Hits for {role.attack}, has" if role.attack else "Has"
    return (Fact(role.name, f"{hits} {role.hp} HP. {role.text}", role.id),)


FACTS = {colour: _facts(role) for colour, role in ROLES.items()}
GISTS = {colour: f"{role.name}: {role.gist.removesuffix('.')}" for colour, role in ROLES.items()}


def draw(game: Warriors, state: State) -> Scene:
    state, size = state.numbered(), game.grid.size
    return Scene(
        Surface(
            f"A board of {size} by {size} squares",
            size,
            size,
            "#mm-checks",
            grid=True,
            edges=("bottom", "top"),
        ),
        pieces=(*(_piece(state, piece) for piece in state.pieces), *_bags(state)),
        status=_status(state),
        standings=tuple(counted(state.candy(seat), "piece") for seat in SEATS),
        goal=GOAL,
        health_unit="HP",
        scenery=tuple(_crumbs(game, state)),
        areas=tuple(_zone(game, state, seat) for seat in SEATS),
        cards=tuple(_tally(game, state, seat) for seat in SEATS),
    )


def _piece(state: State, piece: Piece) -> scenes.Piece:
    role, doomed = piece.role, piece.square in state.doomed
    states = {
        "active": state.active and state.active.square == piece.square,
        "bitten": doomed or piece.damage,
    }
    full_health = role.hp if role.hp > 1 else 0  # A "1" on most pieces would be only clutter.
    return scenes.Piece(
        piece.id,
        role.name,
        piece.seat,
        f"#mm-{piece.colour}-{piece.seat}",
        piece.square,
        health=0 if doomed else max(0, full_health - piece.damage),
        full_health=full_health,
        states=tuple(word for word, holds in states.items() if holds),
        badges=(Badge("!", "Knocked out, unless a Medic saves it", "bad"),) if doomed else (),
        facts=FACTS[piece.colour],
        gist=GISTS[piece.colour],
    )


def _bags(state: State) -> Iterator[scenes.Piece]:
    for seat, bag in enumerate(state.bags):
        for colour, role in ROLES.items():
            if bag[colour]:
                yield scenes.Piece(
                    bag_id(seat, colour),
                    role.name,
                    seat,
                    f"#mm-{colour}-{seat}",
                    count=bag[colour],
                    states=("reserve",),
                    note=f"{bag[colour]} in the bag",
                    facts=FACTS[colour],
                    gist=GISTS[colour],
                )


def _crumbs(game: Warriors, state: State) -> Iterator[Scenery]:
    for piece in state.fallen:
        if not state.find(piece.square):
            name = f"Crumbs of {piece.describe(game.setup.names)}"
            yield Scenery(
                f"#mm-crumbs-{piece.colour}", piece.square, name, "A piece was knocked out here."
            )


def _zone(game: Warriors, state: State, seat: int) -> Area:
    squares = Squares(tuple(game.grid.squares(game.referee.zone(state, seat))))
    deed = "starts" if state.deploying else "brings on more pieces"
    return Area("zone", squares, seat, f"Where {game.setup.names[seat]} {deed}")


def _status(state: State) -> str:
    if state.deploying:
        return "Setting up"
    if state.quiet_turns < QUIET_TURNS_SHOWN_FROM:
        return f"Round {state.round}"
    left = counted(QUIET_TURNS - state.quiet_turns, "turn")
    return f"Ends in {left} if no piece is lost or placed"


def _tally(game: Warriors, state: State, seat: int) -> Card:
    facts = (
        Fact("On the board", str(len(state.side(seat)))),
        Fact("In the bag", str(sum(state.bags[seat].values()))),
        Fact("In the enemy’s half", str(invaders(game.grid, state, seat)), "ending"),
    )
    return Card("Candy left", facts, seat)
