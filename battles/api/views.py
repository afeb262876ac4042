"""The API's calls. `battles.live` answers moves and streams sooner, but refuses nothing itself."""

import re
from http import HTTPStatus

import msgspec
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt

from armybuilder.forms.snacks import SearchForm
from armybuilder.links import public_link
from armybuilder.models import Snack
from armybuilder.players.rate_limits import RateLimit
from armybuilder.rules.armies.army_file import read_army
from armybuilder.rules.armies.report import report_of
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.limits import MAX_ARMY_FILE_BYTES
from battles import lobby, play
from battles.api.answers import NewBattle, NewSeat, Snacks
from battles.api.errors import Refused, endpoint, error_response
from battles.api.frames import past_program_frame, program_frame
from battles.api.new_battles import breaches_in, open_requested
from battles.api.requests import ActionRequest, BattleRequest, read_body
from battles.api.tokens import seat_of
from battles.models import Battle, Seat
from battles.storage.changes import wake_bot
from battles.views.access import battle_or_404, deleted_is_404
from battles.views.setup import NEW_BATTLES

ROSTERS = RateLimit("rosters", per_minute=300)
MOST_SNACKS = 50
MOST_FRAMES = 100  # In one answer. The reader then asks again, from the last.


@endpoint("GET")
def snacks(request: HttpRequest) -> HttpResponse:
    found = Snack.objects.listed_for(None).matching(SearchForm(request.GET).query)
    return _json(msgspec.json.encode(Snacks([snack.label for snack in found[:MOST_SNACKS]])))


@endpoint("POST")
def roster(request: HttpRequest) -> HttpResponse:
    _count(ROSTERS, request)
    army = read_army(request.read(MAX_ARMY_FILE_BYTES + 1))
    return _json(msgspec.json.encode(report_of(roster_of(army))))


@endpoint("POST")
def new_battle(request: HttpRequest) -> HttpResponse:
    _count(NEW_BATTLES, request)
    battle = open_requested(read_body(request, BattleRequest))
    seats = [NewSeat(seat.token or None, _invitation(request, seat)) for seat in battle.seating]
    url = public_link(request, battle.get_absolute_url())
    made = NewBattle(battle.id, url, seats, breaches_in(battle))
    response = _json(msgspec.json.encode(made), HTTPStatus.CREATED)
    response["Location"] = public_link(request, reverse("api:battle", args=[battle.id]))
    return response


@endpoint("GET")
def latest_frame(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = battle_or_404(battle_id)
    wake_bot(battle)  # In case the process that was playing it has died.
    return _json(program_frame(battle, _reader(request, battle)))


@endpoint("POST")
@deleted_is_404
def act(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = battle_or_404(battle_id)
    seat, sent = _player(request, battle), read_body(request, ActionRequest)
    _check_under_way(battle)
    if seat.has_stand_in:
        lobby.take_seat_back(battle, seat)
    play.act(battle, seen=sent.number, action_json=bytes(sent.action), by=[seat.number])
    return _json(program_frame(battle, seat))


@endpoint("POST")
@deleted_is_404
def resign(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = battle_or_404(battle_id)
    seat = _player(request, battle)
    _check_under_way(battle)
    play.resign(battle, seat)
    return _json(program_frame(battle, seat))


@endpoint("GET")
def frames(request: HttpRequest, battle_id: str) -> HttpResponse:
    """The ASGI application keeps this stream open. Here it ends at once, so the reader polls."""
    battle = battle_or_404(battle_id)
    seat, seen = _reader(request, battle), _last_event_id(request)
    due = {}
    if seen is not None and seen < battle.number:
        missed = battle.moves.filter(number__gt=seen, number__lt=battle.number)[:MOST_FRAMES]
        due = {move.number: past_program_frame(move, seat) for move in missed}
    if seen != battle.number and len(due) < MOST_FRAMES:
        due[battle.number] = program_frame(battle, seat)
    events = b"".join(b"id: %d\ndata: %b\n\n" % event for event in due.items())
    return HttpResponse(b"retry: 1000\n\n" + events, content_type="text/event-stream")


@csrf_exempt
def unknown_address(request: HttpRequest) -> HttpResponse:
    sentence = f"The API has no such address. Its calls are listed at {reverse('api:guide')}."
    return error_response(HTTPStatus.NOT_FOUND, sentence)


def _reader(request: HttpRequest, battle: Battle) -> Seat | None:
    """None is a spectator. A wrong token is refused, or its program would wait for ever."""
    if not (authorization := request.headers.get("Authorization")):
        return None
    if (seat := seat_of(battle, authorization)) is None:
        raise _unauthorized("That is not the bearer token of a seat at this battle.")
    return seat


def _player(request: HttpRequest, battle: Battle) -> Seat:
    if (seat := _reader(request, battle)) is None:
        raise _unauthorized('Send your seat\'s token, as "Authorization: Bearer TOKEN".')
    return seat


def _check_under_way(battle: Battle) -> None:
    if battle.status == Battle.Status.LOBBY:
        raise Refused("This battle has not begun: a seat is still open.", HTTPStatus.CONFLICT)
    if battle.status == Battle.Status.OVER:
        raise Refused("This battle is over.", HTTPStatus.CONFLICT)


def _unauthorized(sentence: str) -> Refused:
    return Refused(sentence, HTTPStatus.UNAUTHORIZED, {"WWW-Authenticate": "Bearer"})


def _last_event_id(request: HttpRequest) -> int | None:
    if not (text := request.headers.get("Last-Event-ID", "").strip()):
        return None
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise Refused("Last-Event-ID must be the number of a frame.")
    return int(text)


def _count(limit: RateLimit, request: HttpRequest) -> None:
    if wait := limit.take(request):
        raise Refused(limit.refusal(wait), HTTPStatus.TOO_MANY_REQUESTS, {"Retry-After": str(wait)})


def _invitation(request: HttpRequest, seat: Seat) -> str | None:
    if not seat.is_open:
        return None
    return public_link(request, reverse("battles:invitation", args=[seat.invitation]))


def _json(body: bytes, status: HTTPStatus = HTTPStatus.OK) -> HttpResponse:
    return HttpResponse(body, content_type="application/json", status=status)
