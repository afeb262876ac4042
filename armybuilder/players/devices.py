"""A player's devices: noting their visits, adding one, listing them, and ending their access."""

from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from armybuilder.models import Device, Player
from armybuilder.players.guest_keys import key_in
from armybuilder.players.user_agents import describe_browser


def add(request: HttpRequest, guest: Player, key: str) -> None:
    """Let this browser in as `guest`, who is locked, by a key that was never used before."""
    if key != guest.key:  # Their first device must be listed beside this one.
        guest.devices.get_or_create(key=guest.key, defaults={"last_seen": guest.last_seen})
    guest.devices.create(key=key, description=_description(request), added=timezone.now())


@transaction.atomic
def note_visit(request: HttpRequest, player: Player) -> bool:
    """Record that this browser was here. False if it has meanwhile lost its access."""
    if not Player.objects.locked().filter(pk=player.pk).first() or not has_access(request, player):
        return False
    now = timezone.now()
    Player.objects.filter(pk=player.pk).update(last_seen=now)
    seen = {"description": _description(request), "last_seen": now}
    first_seen = {**seen, "added": now if player.user_id else None}
    player.devices.update_or_create(
        **_credential(request, player), defaults=seen, create_defaults=first_seen
    )
    return True


def has_access(request: HttpRequest, player: Player) -> bool:
    """Whether this browser is still `player`. Ask in a transaction that has locked them."""
    if player.user_id:
        return Session.objects.filter(pk=request.session.session_key).exists()
    return Player.objects.guest_with(key_in(request.COOKIES)) == player


def of(request: HttpRequest, player: Player) -> tuple[Device, list[Device]]:
    """This device, which may not be stored yet, and the player's others."""
    credential = _credential(request, player)
    this = player.devices.filter(**credential).first() or Device(player=player, **credential)
    this.description = _description(request)
    others = player.devices.exclude(**credential).select_related("session")
    return this, [device for device in others if device.has_access]


def end(player: Player, device: Device) -> None:
    """Shut a device out for good. `player` is locked and, if a guest, has another."""
    Session.objects.filter(device=device).delete()
    device.delete()
    if device.key == player.key:
        player.key = next(other.key for other in player.devices.all() if other.key)
    player.device_link, player.device_link_expires = "", None  # That device may have made it.
    player.save(update_fields=["key", "device_link", "device_link_expires"])


def _credential(request: HttpRequest, player: Player) -> dict[str, str | None]:
    if player.user_id:
        return {"session_id": request.session.session_key}
    return {"key": key_in(request.COOKIES)}


def _description(request: HttpRequest) -> str:
    return describe_browser(request.headers.get("User-Agent", ""))
