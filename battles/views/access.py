"""Finding what an address names, and who may touch it."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest

from armybuilder.players import current_player
from battles.boards import BOARDS
from battles.boards.base import Board
from battles.loading import load_battle
from battles.models import Battle, Seat


def board_or_404(game_id: str) -> Board:
    if game_id not in BOARDS:
        raise Http404
    return BOARDS[game_id]


def battle_or_404(battle_id: str) -> Battle:
    if (battle := load_battle(battle_id)) is None:
        raise Http404
    return battle


def begun_battle_or_404(battle_id: str) -> Battle:
    if (battle := battle_or_404(battle_id)).status == Battle.Status.LOBBY:
        raise Http404
    return battle


def own_seats(request: HttpRequest, battle: Battle) -> list[Seat]:
    """The requester's seats: several, where people share a device."""
    seats = battle.seats_of(current_player(request))
    if not seats:
        raise PermissionDenied("You are watching this battle. Only its players can do that.")
    return seats


def own_seat(request: HttpRequest, battle: Battle, number: int) -> Seat:
    for seat in own_seats(request, battle):
        if seat.number == number:
            return seat
    raise PermissionDenied("That is another player's seat.")


def require_host(request: HttpRequest, battle: Battle) -> None:
    if not battle.is_hosted_by(current_player(request)):
        raise PermissionDenied("Only whoever set this battle up can do that.")
