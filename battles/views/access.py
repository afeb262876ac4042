"""Finding what an address names, and who may touch it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse

from armybuilder.players.identity import current_player
from battles.boards import BOARDS
from battles.boards.base import Board
from battles.models import Battle, Seat


def board_or_404(game_id: str) -> Board:
    if game_id not in BOARDS:
        raise Http404
    return BOARDS[game_id]


def battle_or_404(battle_id: str) -> Battle:
    try:
        return Battle.objects.load(battle_id)
    except Battle.DoesNotExist:
        raise Http404 from None


def deleted_is_404(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view that goes back to the database, by when its battle may have been deleted."""

    @wraps(view)
    def answering(request: HttpRequest, battle_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, battle_id, *args, **kwargs)
        except (ObjectDoesNotExist, LookupError):
            battle_or_404(battle_id)
            raise

    return answering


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
