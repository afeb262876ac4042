"""Ending a device's access."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from armybuilder.models import Device, Player
from armybuilder.players import devices, identity
from armybuilder.tokens import new_token


def _locked_player(request: HttpRequest) -> Player | None:
    """None if this device has itself been ended, so that two cannot end each other."""
    player = identity.current_player(request) and identity.ensure_player(request)
    return player if player and devices.has_access(request, player) else None


@require_POST
@transaction.atomic
def end(request: HttpRequest, device_id: int) -> HttpResponse:
    player, response = _locked_player(request), redirect("players:me")
    device = Device.objects.filter(pk=device_id).first()
    if device is None:
        messages.info(request, "That device was already signed out.")
        return response
    if player is None or device.player_id != player.pk:
        raise PermissionDenied("That is not one of your devices.")
    this, others = devices.of(request, player)
    if device == this and not others and player.user_id is None:
        messages.error(request, "This is your only device, so your things would be out of reach.")
        return response
    devices.end(player, device)
    if device == this:
        identity.forget(request, response)
    messages.success(request, f"{device} is signed out.")
    return response


@require_POST
@transaction.atomic
def separate(request: HttpRequest) -> HttpResponse:
    """Give this browser a key of its own, so that the one that it shared can be ended."""
    player = _locked_player(request)
    if player and player.user_id is None and devices.of(request, player)[0].added is None:
        identity.give_key(request, player, new_token())
        player.devices.filter(added=None).update(description="")
    return redirect("players:me")
