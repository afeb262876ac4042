"""Finding the night that an address names, and who may do what at it."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django_htmx.http import trigger_client_event

from armybuilder.players.identity import current_player
from armybuilder.rules.armies.validation import ArmyError
from battles.nights.models import Entrant, Night
from battles.nights.rules.limits import NightError

View = Callable[..., HttpResponse]


def at_night(view: View) -> View:
    """Give the view its night, and turn a refusal into a page that says why."""

    @never_cache  # Or Back would show a round that is over.
    @wraps(view)
    def found(request: HttpRequest, night_id: str, **kwargs: Any) -> HttpResponse:
        night = get_object_or_404(Night, pk=night_id)
        try:
            return view(request, night, **kwargs)
        except (NightError, ArmyError) as error:
            context = {"night": night, "why": error}
            status = HTTPStatus.UNPROCESSABLE_ENTITY
            return render(request, "nights/refused.html", context, status=status)
        except Night.DoesNotExist:
            raise Http404 from None

    return found


def organisers(view: View) -> View:
    @at_night
    @wraps(view)
    def guarded(request: HttpRequest, night: Night, **kwargs: Any) -> HttpResponse:
        if not night.is_organised_by(current_player(request)):
            raise PermissionDenied("Only the night's organiser can do that.")
        return view(request, night, **kwargs)

    return guarded


def own_entrant(request: HttpRequest, night: Night) -> Entrant:
    if entrant := night.entrant_of(current_player(request)):
        return entrant
    raise PermissionDenied("Join the night first.")


def done(request: HttpRequest, night: Night) -> HttpResponse:
    """The page that asked catches up where it stands, and so keeps its place."""
    if "HX-Request" in request.headers:
        return trigger_client_event(HttpResponse(status=HTTPStatus.NO_CONTENT), "night-changed")
    return redirect(night)
