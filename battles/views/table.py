"""The table page, and playing on it."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.core.exceptions import BadRequest
from django.forms import Form
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from armybuilder.players.identity import current_player
from battles import lobby, play
from battles.engine.contract import IllegalAction
from battles.forms.table import ActionForm, PreferencesForm, SeenForm
from battles.models import Battle, Seat
from battles.storage.changes import wake_bot
from battles.table.pages import Table, version_of
from battles.views.access import battle_or_404, begun_battle_or_404, deleted_is_404, own_seats


@require_safe
@never_cache
@deleted_is_404
def table(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = battle_or_404(battle_id)
    shown = Table(battle, current_player(request), request.GET.get("pick", ""))
    if request.headers.get("HX-Request"):
        shown.away_since = _whole_number(request.GET.get("away_since"))
        template = "battles/table/live.html"
        if request.GET.get("seen") == "0":  # Seats are still being taken, so all can change.
            template = "battles/table/page.html#everything"
    else:
        shown.away_since = _last_seen(shown.own_seats, battle)
        template = "battles/table/page.html"
    preferences = (PreferencesForm(seat=seat) for seat in shown.own_seats)
    return render(request, template, {"battle": battle, "table": shown, "preferences": preferences})


def _whole_number(text: str | None) -> int | None:
    form = SeenForm({"seen": text})
    return form.cleaned_data["seen"] if form.is_valid() else None


def _last_seen(seats: list[Seat], battle: Battle) -> int | None:
    if not seats or seats[0].seen_at is None or seats[0].is_present or battle.waiting_on is None:
        return None
    own_moves = battle.moves.filter(seat__in=[seat.number for seat in seats])
    acted = own_moves.values_list("number", flat=True).last() or 0
    return max(acted, *(seat.seen_number for seat in seats))


def _answers_with_table(
    view: Callable[[HttpRequest, Battle, list[Seat]], None],
) -> Callable[[HttpRequest, str], HttpResponse]:
    """Run a seated player's request, and send the table as it then stands, refused or not."""

    @require_POST
    @deleted_is_404
    @wraps(view)
    def answering(request: HttpRequest, battle_id: str) -> HttpResponse:
        battle = begun_battle_or_404(battle_id)
        waited_on, refusal, status = battle.waiting_on, "", HTTPStatus.OK
        try:
            view(request, battle, own_seats(request, battle))
        except IllegalAction as error:
            refusal, status = str(error), HTTPStatus.UNPROCESSABLE_ENTITY
        except play.Stale as error:
            refusal, status = str(error), HTTPStatus.CONFLICT
            battle = battle_or_404(battle_id)
        pick = request.POST.get("pick", "") if battle.waiting_on == waited_on else ""
        shown = Table(battle, current_player(request), pick)
        context = {"battle": battle, "table": shown, "refusal": refusal}
        return render(request, "battles/table/live.html", context, status=status)

    return answering


@_answers_with_table
def act(request: HttpRequest, battle: Battle, seats: list[Seat]) -> None:
    sent = _cleaned(ActionForm(request.POST))
    seat = battle.waiting_seat
    if sent["seen"] != battle.number or seat is None:
        raise play.Stale
    if not battle.waits_on(current_player(request)):
        raise IllegalAction(f"It is {seat.name}'s turn.")
    play.act(battle, seen=sent["seen"], action_json=sent["action"], order=sent["order"])


@_answers_with_table
def undo(request: HttpRequest, battle: Battle, seats: list[Seat]) -> None:
    mover = next((seat for seat in seats if seat.number == battle.latest.seat), seats[0])
    play.undo(battle, mover, seen=_cleaned(SeenForm(request.POST))["seen"])


def _cleaned(form: Form) -> dict[str, Any]:
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    return form.cleaned_data


@require_safe
@never_cache
@deleted_is_404
def status(request: HttpRequest, battle_id: str) -> HttpResponse:
    """What a hidden tab polls in place of its stream."""
    return _status(request, battle_or_404(battle_id))


@require_POST
@deleted_is_404
def here(request: HttpRequest, battle_id: str) -> HttpResponse:
    """A seated player has the table in view, and has seen this far."""
    battle = battle_or_404(battle_id)
    seats = own_seats(request, battle)
    seen = min(_cleaned(SeenForm(request.POST))["seen"], battle.number)
    lobby.note_presence(battle, seats, seen)
    return _status(request, battle)


def _status(request: HttpRequest, battle: Battle) -> JsonResponse:
    wake_bot(battle)  # In case the process that was playing it has died.
    return JsonResponse(
        {
            "version": version_of(battle),
            "your_turn": battle.waits_on(current_player(request)),
            "present": [seat.number for seat in battle.seating if seat.is_present],
        }
    )


@require_safe
def events(request: HttpRequest, battle_id: str) -> HttpResponse:
    """The ASGI application answers this address itself. Without it, 204 has the page poll."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
