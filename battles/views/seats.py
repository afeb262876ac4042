"""What a player can do with a seat, besides playing."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from armybuilder.players.identity import ensure_player
from battles import lobby, play
from battles.boards import BOARDS
from battles.engine.contract import IllegalAction
from battles.forms.table import PreferencesForm
from battles.models import Battle, SavedEntry, Seat
from battles.storage.changes import announce
from battles.views.access import battle_or_404, begun_battle_or_404, deleted_is_404, own_seat


def _seat_request(
    view: Callable[[HttpRequest, Battle, Seat], None],
) -> Callable[[HttpRequest, str, int], HttpResponse]:
    """Run a request for one's own seat, and go back to the table."""

    @require_POST
    @deleted_is_404
    @wraps(view)
    def answering(request: HttpRequest, battle_id: str, number: int) -> HttpResponse:
        battle = begun_battle_or_404(battle_id)
        try:
            view(request, battle, own_seat(request, battle, number))
        except (IllegalAction, play.Stale) as error:
            messages.error(request, str(error))
        return redirect(battle)

    return answering


@_seat_request
def resign(request: HttpRequest, battle: Battle, seat: Seat) -> None:
    play.resign(battle, seat)


@_seat_request
def claim(request: HttpRequest, battle: Battle, seat: Seat) -> None:
    play.claim(battle, seat)


@_seat_request
def stand_in(request: HttpRequest, battle: Battle, seat: Seat) -> None:
    lobby.seat_stand_in(battle, seat)


@_seat_request
def take_back(request: HttpRequest, battle: Battle, seat: Seat) -> None:
    lobby.take_seat_back(battle, seat)


@_seat_request
@transaction.atomic
def keep(request: HttpRequest, battle: Battle, seat: Seat) -> None:
    saved = BOARDS[battle.game_id].entry_to_save(battle.game, battle.position.state, seat.number)
    if saved is None:
        raise IllegalAction("This seat has nothing to save.")
    name, entry = saved
    SavedEntry.objects.keep(ensure_player(request), battle.game_id, name, entry)
    messages.success(request, f"{name} is saved. Pick it when you next set up a battle.")


@require_http_methods(["GET", "POST"])
@deleted_is_404
def preferences(request: HttpRequest, battle_id: str, number: int) -> HttpResponse:
    seat = own_seat(request, battle_or_404(battle_id), number)
    form = PreferencesForm(request.POST if request.method == "POST" else None, seat=seat)
    if form.is_valid():
        with transaction.atomic():
            player = ensure_player(request)
            seat.battle.lock()
            form.save(player)
            announce(seat.battle)
    return render(request, "battles/table/preferences.html", {"form": form})
