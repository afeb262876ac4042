"""What a table page asks of the server as it plays. Each answer is data."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

import msgspec
from django.core.exceptions import BadRequest
from django.forms import Form
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from armybuilder.players.identity import current_player
from battles import lobby, play
from battles.engine.contract import IllegalAction
from battles.forms.table import ActionForm, SeenForm
from battles.live.controls import controls_json
from battles.models import Battle, Seat
from battles.storage.changes import SEEN, announce, wake_bot
from battles.table.cautions import cautions_for
from battles.table.pages import version_of
from battles.table.viewers import page_frame, past_frame, table_status
from battles.views.access import battle_or_404, begun_battle_or_404, deleted_is_404, own_seats

MOST_FRAMES = 100  # In one answer.


def _answers_with_frame(
    view: Callable[[HttpRequest, Battle, list[Seat]], None],
) -> Callable[[HttpRequest, str], HttpResponse]:
    """Run a seated player's request, and send the frame that it leaves, refused or not."""

    @require_POST
    @deleted_is_404
    @wraps(view)
    def answering(request: HttpRequest, battle_id: str) -> HttpResponse:
        battle = begun_battle_or_404(battle_id)
        refusal, status = "", HTTPStatus.OK
        try:
            view(request, battle, own_seats(request, battle))
        except IllegalAction as error:
            refusal, status = str(error), HTTPStatus.UNPROCESSABLE_ENTITY
        except play.Stale as error:
            refusal, status = str(error), HTTPStatus.CONFLICT
            battle = battle_or_404(battle_id)
        viewer = current_player(request)
        return _json(
            page_frame(battle, viewer, cautions_for(battle, viewer), refusal=refusal), status
        )

    return answering


@_answers_with_frame
def act(request: HttpRequest, battle: Battle, seats: list[Seat]) -> None:
    sent = _cleaned(ActionForm(request.POST))
    by = [seat.number for seat in seats]
    play.act(battle, seen=sent["seen"], action_json=sent["action"], order=sent["order"], by=by)


@_answers_with_frame
def undo(request: HttpRequest, battle: Battle, seats: list[Seat]) -> None:
    mover = next((seat for seat in seats if seat.number == battle.latest.seat), seats[0])
    play.undo(battle, mover, seen=_cleaned(SeenForm(request.POST))["seen"])


@require_safe
@never_cache
@deleted_is_404
def controls(request: HttpRequest, battle_id: str) -> HttpResponse:
    """Every selection of the frame `seen`, with exact odds and outlines."""
    battle = begun_battle_or_404(battle_id)
    own_seats(request, battle)
    is_current = _cleaned(SeenForm(request.GET))["seen"] == battle.number
    if not is_current or not battle.takes_taps_from(current_player(request)):
        return HttpResponse(status=HTTPStatus.CONFLICT)
    return _json(controls_json(battle.game_id, battle.game, battle.position.state))


@require_safe
@never_cache
@deleted_is_404
def history(request: HttpRequest, battle_id: str) -> HttpResponse:
    """A list of the frames after `seen`, for the replay, the log and whoever was away."""
    battle = begun_battle_or_404(battle_id)
    moves = battle.moves.filter(number__gt=_cleaned(SeenForm(request.GET))["seen"])[:MOST_FRAMES]
    cautions = cautions_for(battle, current_player(request))
    return _json(b"[%b]" % b",".join(past_frame(move, cautions) for move in moves))


@require_safe
@never_cache
@deleted_is_404
def frames(request: HttpRequest, battle_id: str) -> HttpResponse:
    """The ASGI application keeps this stream open. Here it ends at once, so the page polls."""
    battle, viewer = battle_or_404(battle_id), current_player(request)
    sent = b"retry: 1000\n\n"
    if battle.number:
        frame = page_frame(battle, viewer, cautions_for(battle, viewer))
        sent += b"id: %d\ndata: %b\n\n" % (battle.number, frame)
    sent += b"event: table\ndata: %b\n\n" % msgspec.json.encode(table_status(battle, viewer))
    return HttpResponse(sent, content_type="text/event-stream")


def _json(body: bytes, status: int = HTTPStatus.OK) -> HttpResponse:
    return HttpResponse(body, content_type="application/json", status=status)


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
    announce(battle, SEEN)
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
