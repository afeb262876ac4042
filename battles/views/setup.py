"""From wanting a battle to sitting at one."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from armybuilder.players.identity import current_player, ensure_player, reserve_key
from armybuilder.players.rate_limits import RateLimit
from battles import lobby
from battles.boards import BOARDS
from battles.engine.contract import BadSetup, IllegalAction
from battles.forms.setup import BattleForms, SeatForms
from battles.models import Battle, Seat
from battles.table.pages import About
from battles.views.access import (
    battle_or_404,
    board_or_404,
    deleted_is_404,
    own_seats,
    require_host,
)

NEW_BATTLES = RateLimit("new battles", per_minute=60)


@require_http_methods(["GET", "HEAD", "POST"])
@NEW_BATTLES.on_posts
def new(request: HttpRequest, game_id: str) -> HttpResponse:
    board = board_or_404(game_id)
    data = request.POST if request.method == "POST" else None
    form = BattleForms(board, current_player(request), data, request.GET.dict())
    refusal = None
    if form.is_valid():
        with transaction.atomic():
            try:
                return redirect(form.save(ensure_player(request)))
            except BadSetup as error:
                refusal = error
    return render(request, "battles/new.html", {"board": board, "form": form, "refusal": refusal})


@require_POST
@NEW_BATTLES.on_posts
@transaction.atomic
def quick(request: HttpRequest, game_id: str) -> HttpResponse:
    return redirect(lobby.quick_battle(board_or_404(game_id).ruleset, ensure_player(request)))


@require_http_methods(["GET", "HEAD", "POST"])
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    seat = _invited_seat(token)
    battle, player = seat.battle, current_player(request)
    if not seat.is_open:
        return _too_late(request, seat)

    # Whoever is already at this table is filling the seat for somebody beside them.
    is_for_another = battle.is_hosted_by(player) or bool(battle.seats_of(player))
    who = "local" if is_for_another else "me"
    data = None
    if request.method == "POST":
        data = request.POST.copy()
        data[f"seat{seat.number}-who"] = who
    board, given = BOARDS[battle.game_id], seat.typed_entry if seat.has_entry else None
    about = About(battle, player)
    form = SeatForms(
        board, seat.number, player, data, who=who, given_entry=given, format=about.format
    )
    refusal = None
    if form.is_valid():
        with transaction.atomic():
            try:
                return redirect(form.accept(token, ensure_player(request)))
            except Battle.DoesNotExist as error:
                raise Http404 from error
            except lobby.SeatTaken:
                return _too_late(request, _invited_seat(token))
            except BadSetup as error:
                refusal = error
    context = {
        "battle": battle,
        "about": about,
        "form": form,
        "refusal": refusal,
        "is_for_another": is_for_another,
        "given_entry": board.describe_entry(given) if seat.has_entry else "",
    }
    response = render(request, "battles/invitation.html", context)
    reserve_key(request, response)
    return response


def _invited_seat(token: str) -> Seat:
    seats = Seat.objects.filter(battle__seats__invitation=token).select_related("battle")
    if not (seating := list(seats)):  # In one query, as the battle may be deleted at any time.
        raise Http404
    seat = next(seat for seat in seating if seat.invitation == token)
    seat.battle.seating = seating
    return seat


def _too_late(request: HttpRequest, seat: Seat) -> HttpResponse:
    if seat not in seat.battle.seats_of(current_player(request)):
        messages.info(request, f"{seat.name} has already taken that seat. You can watch.")
    return redirect(seat.battle)


@require_POST
@deleted_is_404
def seat_bot(request: HttpRequest, battle_id: str, number: int) -> HttpResponse:
    """The host stops waiting for a friend, or for a program."""
    battle = battle_or_404(battle_id)
    require_host(request, battle)
    seat = get_object_or_404(battle.seats.exclude(invitation="", token=""), number=number)
    if seat.is_program:
        lobby.stand_in_for_program(battle, seat)
        return redirect(battle)
    try:
        lobby.fill_seat(seat.invitation, lobby.bot_seat("easy", lobby.likely_entry(battle, seat)))
    except lobby.SeatTaken:
        messages.info(request, "Your friend has just taken that seat.")
    except BadSetup as error:
        messages.error(request, str(error))
    return redirect(battle)


@require_POST
@NEW_BATTLES.on_posts
@deleted_is_404
@transaction.atomic
def rematch(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = battle_or_404(battle_id)
    own_seats(request, battle)
    try:
        return redirect(lobby.rematch(battle, ensure_player(request)))
    except (IllegalAction, BadSetup) as error:
        messages.error(request, str(error))
        return redirect(battle)


@require_POST
@deleted_is_404
def call_off(request: HttpRequest, battle_id: str) -> HttpResponse:
    """Decline a rematch, or withdraw one's own."""
    battle = battle_or_404(battle_id)
    own_seats(request, battle)
    try:
        lobby.call_off(battle, ensure_player(request))
    except IllegalAction as error:
        messages.error(request, str(error))
        return redirect(battle)
    messages.success(request, "The rematch is called off. Nobody wins or loses it.")
    return redirect("battles:mine")
