"""A state of Next Zone, ready to show."""

from dataclasses import replace
from typing import NamedTuple

from battles.boards.base import Choice, Scene, View
from battles.engine.events import Mark
from battles.games.next_zone import combat
from battles.games.next_zone.board.drawing import Piece, outline, pieces, position, terrain
from battles.games.next_zone.board.forms import MAP_NAMES
from battles.games.next_zone.board.offers import Offers, Preview, offers
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.state import (
    ATTACKER,
    CHAMPION,
    DEFENDER,
    LAST_ROUND,
    PAIR,
    ROLES,
    Move,
    State,
    unit_name,
)


class Token(NamedTuple):
    piece: Piece
    tap: Choice | None
    drag: Move | None
    preview: Preview | None
    in_play: bool


def draw(game: NextZone, state: State, view: View) -> Scene:
    offered = offers(game, state, view.pick) if view.deciding else Offers()
    units = pieces(game, state)
    watched_for = DEFENDER if view.seat == DEFENDER else ATTACKER
    context = {
        "terrain": terrain(game.tiles),
        "map_name": MAP_NAMES[game.house.map],
        "state": state,
        "role": ROLES[state.seat],
        "house": game.house,
        "offered": offered,
        "tokens": [_token(state, offered, piece) for piece in units if piece.hp],
        "fallen": [piece for piece in units[:CHAMPION] if not piece.hp],
        "looted": [position(square) for square in state.looted],
        "exposed": outline(combat.exposed_tiles(game.tiles, state, watched_for)),
        "marks": [(mark.kind, _arrow(mark)) for mark in view.marks],
        "inventory": [ITEMS[item] for item in state.inventory],
        "pair": units[:CHAMPION],
        "defenders": units[CHAMPION:],
    }
    status = f"Round {game.round(state)} of {LAST_ROUND}"
    if state.roll:
        status += f" · {ROLES[state.seat]}"
    standings = [*(_standing(units[hero]) for hero in PAIR), f"{len(state.side(DEFENDER))} left"]
    return Scene(context, offered.buttons, _hint(state, offered), status, standings)


def _token(state: State, offered: Offers, piece: Piece) -> Token:
    if tap := offered.taps.get(piece.number):
        tap = replace(tap, label=". ".join(filter(None, [piece.label, tap.label])))
    playable = bool(state.roll) and piece.number in state.playable()
    return Token(
        piece,
        tap,
        drag=Move(piece.number, piece.square) if playable and tap else None,
        preview=offered.previews.get(piece.number),
        in_play=playable and (piece.number in PAIR or piece.number == offered.selected),
    )


def _arrow(mark: Mark) -> str:
    return "M{} {}L{} {}".format(*mark.start, *mark.end)


def _standing(hero: Piece) -> str:
    return f"{hero.hp} hp" if hero.hp else "dead"


def _hint(state: State, offered: Offers) -> str:
    if state.seat != DEFENDER or offered.selected is None:
        return ""
    name = unit_name(offered.selected)
    if not offered.spots:
        return f"You rolled a {state.roll}, and {name} has nowhere to go."
    return f"You rolled a {state.roll}. Choose a tile for {name}."
