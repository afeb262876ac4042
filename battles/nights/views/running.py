"""What people do at a night: come, go, pair a round, and give a result."""

from random import Random
from typing import cast, get_args

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from armybuilder.players.identity import current_player, ensure_player
from armybuilder.players.rate_limits import rate_limited
from battles.nights import running
from battles.nights.forms import JoinForm, NoPhoneForm
from battles.nights.models import Night
from battles.nights.rules.limits import MAX_PLAYERS, NightError
from battles.nights.rules.standings import Result
from battles.nights.views.access import at_night, done, organisers, own_entrant
from battles.nights.views.night import night_page


@require_POST
@rate_limited("arrivals", per_minute=MAX_PLAYERS)  # A whole room may share one address.
@at_night
def join(request: HttpRequest, night: Night) -> HttpResponse:
    form = JoinForm(request.POST, current_player(request))
    if form.is_valid():
        with transaction.atomic():
            try:
                running.join(night, player=ensure_player(request), **form.cleaned_data)
                return redirect(night)
            except NightError as error:
                form.add_error("name", str(error))
    return night_page(request, night, join_form=form)


@require_POST
@organisers
def add_player(request: HttpRequest, night: Night) -> HttpResponse:
    form = NoPhoneForm(request.POST)
    if form.is_valid():
        try:
            entrant = running.join(night, player=None, **form.cleaned_data)
        except NightError as error:
            form.add_error("name", str(error))
        else:
            messages.success(request, f"{entrant} is in.")
            return redirect(night)
    return night_page(request, night, no_phone_form=form)


@require_POST
@at_night
def presence(request: HttpRequest, night: Night, entrant_id: int) -> HttpResponse:
    entrant, player = get_object_or_404(night.entrant_set, pk=entrant_id), current_player(request)
    if not night.is_organised_by(player) and not (player and entrant.player_id == player.pk):
        raise PermissionDenied("Only they or the organiser can say that.")
    (running.come_back if "back" in request.POST else running.leave)(night, entrant_id)
    return done(request, night)


@require_POST
@organisers
def pair(request: HttpRequest, night: Night, number: int) -> HttpResponse:
    running.pair_round(night, number, Random())
    return done(request, night)


@require_POST
@organisers
def finish(request: HttpRequest, night: Night) -> HttpResponse:
    running.finish(night)
    return done(request, night)


@require_POST
@at_night
def report(request: HttpRequest, night: Night, pairing_id: int) -> HttpResponse:
    pairing, me = get_object_or_404(night.pairing_set, pk=pairing_id), own_entrant(request, night)
    if me not in pairing.sides:
        raise PermissionDenied("That is another table's game.")
    if not (result := _result_in(request)):
        raise NightError("Say who won.")
    running.report(night, pairing_id, result, me.pk)
    return done(request, night)


@require_POST
@organisers
def correct(request: HttpRequest, night: Night, pairing_id: int) -> HttpResponse:
    get_object_or_404(night.pairing_set, pk=pairing_id)
    running.correct(night, pairing_id, _result_in(request))
    return done(request, night)


def _result_in(request: HttpRequest) -> Result:
    if (result := request.POST.get("result")) not in get_args(Result):
        raise NightError("Say who won.")
    return cast(Result, result)
