"""Turning a device's alerts on and off. Each answer is data, for the switch."""

from http import HTTPStatus

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from armybuilder.players import devices
from armybuilder.players.identity import PlayerGone, current_player, ensure_player
from armybuilder.players.rate_limits import rate_limited
from battles.alerts.keys import public_key
from battles.forms.alerts import SubscriptionForm
from battles.models import Subscription


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited("changes to alerts", per_minute=30)
@never_cache
def subscription(request: HttpRequest) -> HttpResponse:
    """Gives the server's key, and the address that it has for this device, if any."""
    if request.method == "POST":
        form = SubscriptionForm(request.POST)
        if not form.is_valid():
            why = next(iter(form.errors.values()))[0]
            return JsonResponse({"refusal": why}, status=HTTPStatus.UNPROCESSABLE_ENTITY)
        _subscribe(request, form.cleaned_data)
    endpoint = _of_this_device(request).values_list("endpoint", flat=True).first()
    return JsonResponse({"key": public_key(), "endpoint": endpoint})


@require_POST
def unsubscribe(request: HttpRequest) -> HttpResponse:
    _of_this_device(request).delete()
    return JsonResponse({"endpoint": None})


@transaction.atomic
def _subscribe(request: HttpRequest, given: dict[str, str]) -> None:
    player = current_player(request) and ensure_player(request)
    if not player or not devices.note_visit(request, player):
        raise PlayerGone  # The switch is shown only to a player.
    device, _ = devices.of(request, player)
    # Somebody else may have had this browser before.
    Subscription.objects.filter(endpoint=given["endpoint"]).exclude(device=device).delete()
    Subscription.objects.update_or_create(device=device, defaults=given)


def _of_this_device(request: HttpRequest) -> QuerySet[Subscription]:
    player = current_player(request)
    return Subscription.objects.filter(device=devices.of(request, player)[0].pk if player else None)
