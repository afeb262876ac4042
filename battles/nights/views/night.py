"""Setting a night up, and its pages."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armybuilder.players.identity import current_player, ensure_player, reserve_key
from armybuilder.players.rate_limits import rate_limited
from armybuilder.rules.armies.army import DEFAULT_RULESET
from battles.nights.forms import JoinForm, NightForm, NoPhoneForm
from battles.nights.models import Night
from battles.nights.pages import NightPage
from battles.nights.views.access import at_night, organisers

shows_form = require_http_methods(["GET", "HEAD", "POST"])


def form_page(request: HttpRequest, template: str, form: Form, **context: Any) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, f"nights/{template}.html", {"form": form, **context}, status=status)


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


@shows_form
@rate_limited("new nights", per_minute=20)
def index(request: HttpRequest) -> HttpResponse:
    form = NightForm(posted(request), Night(game_id=DEFAULT_RULESET, format_code="club"))
    if form.is_valid():
        with transaction.atomic():
            form.night.organiser = ensure_player(request)
            return redirect(form.save())
    player = current_player(request)
    return form_page(request, "index", form, nights=Night.objects.of(player) if player else [])


@shows_form
@organisers
@transaction.atomic
def settings(request: HttpRequest, night: Night) -> HttpResponse:
    if request.method == "POST":
        night.lock()
    form = NightForm(posted(request), night)
    if form.is_valid():
        return redirect(form.save())
    return form_page(request, "settings", form, night=night)


@require_POST
@organisers
@transaction.atomic
def delete(request: HttpRequest, night: Night) -> HttpResponse:
    night.lock()
    messages.success(request, f"Deleted {night}.")
    night.delete()
    return redirect("nights:index")


@require_safe
@at_night
def detail(request: HttpRequest, night: Night) -> HttpResponse:
    response = night_page(request, night)
    reserve_key(request, response)
    return response


def night_page(request: HttpRequest, night: Night, **refused: Form) -> HttpResponse:
    """`refused` is whichever of its two forms has errors to show."""
    player = current_player(request)
    forms = {"join_form": JoinForm(None, player), "no_phone_form": NoPhoneForm(None)} | refused
    response = _live_page(request, NightPage(night, player), "night", **forms)
    if refused:
        response.status_code = HTTPStatus.UNPROCESSABLE_ENTITY
    return response


@require_safe
@at_night
def television(request: HttpRequest, night: Night) -> HttpResponse:
    return _live_page(request, NightPage(night, None), "television")


@require_safe
@at_night
def results(request: HttpRequest, night: Night) -> HttpResponse:
    return _live_page(request, NightPage(night, current_player(request)), "results")


def _live_page(request: HttpRequest, page: NightPage, name: str, **forms: Form) -> HttpResponse:
    """Once open, it keeps asking with the version that it has `seen`, and takes what is live."""
    if request.GET.get("seen") == page.version:
        return HttpResponse()
    context = {"night": page.night, "page": page, **forms}
    context["address"] = reverse(f"nights:{name}", args=[page.night.id])
    return render(request, f"nights/{name}.html", context)
