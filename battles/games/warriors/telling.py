"""The events of a battle: what the log says, and what the table shows."""

from collections.abc import Sequence

from armybuilder.rules.wording import listed
from battles.engine.events import Event, Mark, Meal
from battles.engine.grid import Square
from battles.games.warriors.roles import MEDIC, ROLES, Colour
from battles.games.warriors.state import Piece, bag_id

# One milk chocolate M&M, by the USDA's figures.
PIECE_GRAMS = 0.7
PIECE_KCAL = 3.4

Names = Sequence[str]


def meal(colour: Colour, eater: int) -> Meal:
    helping = f"{'an' if colour is Colour.ORANGE else 'a'} {colour} M&M"
    return Meal(
        eater, f"{colour.capitalize()} M&M", PIECE_GRAMS, PIECE_KCAL, helping=helping, pieces=1
    )


def placed(names: Names, piece: Piece) -> Event:
    return Event(
        f"{names[piece.seat]} places a {piece.role.name} on {piece.square.name}.",
        piece.seat,
        mark=Mark("move", piece.square, piece.square),
        kind="arrive",
        piece=piece.id,
    )


def moved(names: Names, piece: Piece, to: Square) -> Event:
    text = f"{piece.describe(names)} moves to {to.name}."
    return Event(text, piece.seat, mark=Mark("move", piece.square, to), kind="move", piece=piece.id)


def hit(names: Names, piece: Piece, target: Piece) -> list[Event]:
    """`target` is as the hit left it. One that is knocked out is told of later."""
    events = [
        Event(
            f"{piece.describe(names)} hits {target.describe(names)}.",
            piece.seat,
            mark=Mark("attack", piece.square, target.square),
            kind="attack",
            piece=piece.id,
            target=target.id,
        )
    ]
    if (left := target.role.hp - target.damage) > 0:
        text = f"The {target.role.name} has {left} HP left, until this turn ends."
        events.append(
            Event(text, target.seat, kind="damage", piece=target.id, amount=piece.role.attack)
        )
    return events


def saved(names: Names, victim: Piece, medic: Piece | None, left: int) -> list[Event]:
    """With no `medic`, one came from the bag. Its side has `left` more."""
    seat, role = victim.seat, ROLES[MEDIC]
    medic_id = medic.id if medic else bag_id(seat, MEDIC)
    source = f"on {medic.square.name}" if medic else "from the bag"
    rest = f"It is used up, which leaves {left or 'none'}."
    return [
        Event(
            f"A Medic saves {victim.describe(names)}{'' if medic else ', from the bag'}! {rest}",
            seat,
            rule=role.id,
            rule_name=role.name,
            kind="save",
            piece=victim.id,
            target=medic_id,
        ),
        Event(
            f"The Medic {source} is used up.",
            seat,
            meal=meal(MEDIC, seat),
            kind="eat",
            piece=medic_id,
        ),
    ]


def knocked_out(names: Names, victim: Piece) -> Event:
    text, eater = f"{victim.describe(names)} is knocked out.", 1 - victim.seat
    return Event(text, eater, meal=meal(victim.colour, eater), kind="eat", piece=victim.id)


def exploded(names: Names, bomb: Piece, caught: Sequence[Piece]) -> Event:
    first, *victims = (
        f"{piece.describe(names)} on {piece.square.name}" for piece in (bomb, *caught)
    )
    return Event(
        f"{first} explodes{f', and hits {listed(victims)}' if victims else ''}!",
        bomb.seat,
        rule=bomb.role.id,
        rule_name=bomb.role.name,
        mark=Mark("cast", bomb.square, bomb.square),
        kind="blast",
        amount=len(caught),
        piece=bomb.id,
    )
