"""Who is making a request. A visitor becomes a guest player at their first write."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.contrib.auth import get_user, logout
from django.contrib.auth.models import AnonymousUser, User
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from armybuilder.models import Device, Player
from armybuilder.players import devices, guest_keys
from armybuilder.players.guest_keys import GUEST_COOKIE
from armybuilder.rules.labels.allergens.diet import Diet
from armybuilder.tokens import new_token

RENEW_AFTER = timedelta(days=1)

View = Callable[[HttpRequest], HttpResponse]


class PlayerGone(Exception):
    """Another request deleted the player while this one was under way."""


def player_with(
    cookies: Mapping[str, str], user: User | AnonymousUser | None = None
) -> Player | None:
    """Whose cookies these are. Giving the session's `user` saves looking them up again."""
    session_key = cookies.get(settings.SESSION_COOKIE_NAME)
    if user is None:
        bare = HttpRequest()
        bare.session = SessionStore(session_key)
        user = get_user(bare)
    if user.is_authenticated:
        return Player.objects.of_account(user, session_key)
    return _guest_with(cookies)


def _guest_with(cookies: Mapping[str, str]) -> Player | None:
    key = guest_keys.key_in(cookies)
    return Player.objects.guest_with(key) if key else None


def current_player(request: HttpRequest) -> Player | None:
    """The player behind a request, or None for a visitor who has never saved anything."""
    if not hasattr(request, "_player"):
        vars(request)["_player"] = player_with(request.COOKIES, request.user)
    player: Player | None = vars(request)["_player"]
    return player


def current_diet(request: HttpRequest) -> Diet:
    player = current_player(request)
    return player.diet if player else Diet()


def ensure_player(request: HttpRequest) -> Player:
    """The player behind a request that is about to save something.

    In a transaction, they stay locked until it ends. If they were adopted since the request
    began, this gives whoever adopted them; if they were deleted, it raises `PlayerGone`.
    """
    player = current_player(request)
    if player is None:
        player = vars(request)["_player"] = _new_player(request)
    if not connection.in_atomic_block:
        return player
    locked = Player.objects.locked().filter(pk=player.pk).first()
    if locked:
        locked.is_visit_noted = player.is_visit_noted
        vars(request)["_player"] = locked
    elif not (locked := Player.objects.locked().filter(adoptions=player.pk).first()):
        raise PlayerGone
    return locked


@transaction.atomic
def _new_player(request: HttpRequest) -> Player:
    if request.user.is_authenticated:
        return Player.objects.get_or_create(user=request.user)[0]
    key = guest_keys.take_unused_key(request.COOKIES)
    if guest := _guest_with(
        request.COOKIES
    ):  # The other half of a double tap has just used the key.
        return guest
    guest = Player.objects.create(key=key)
    give_key(request, guest, key)
    return guest


def reserve_key(request: HttpRequest, response: HttpResponse) -> None:
    """Give a visitor their cookie early, so that their first write survives a lost reply."""
    if current_player(request) is None and not guest_keys.has_reservation(request.COOKIES):
        guest_keys.set_cookie(response, guest_keys.new_reservation())


def give_key(request: HttpRequest, guest: Player, key: str) -> None:
    """Make this browser a device of `guest`. The middleware sends it the new key."""
    devices.add(request, guest, key)
    vars(request)["_new_key"] = key


@transaction.atomic
def switch_to(request: HttpRequest, player: Player) -> None:
    """Make this browser `player`, who adopts whatever it had saved as a guest."""
    guest = _guest_with(request.COOKIES)
    if guest != player:
        if guest:
            player.adopt(guest)
        if not (locked := Player.objects.locked().filter(pk=player.pk).first()):
            raise PlayerGone
        if locked.user_id is None:
            give_key(request, locked, new_token())
    vars(request)["_player"] = player


def adopt_guest_on_sign_in(request: HttpRequest, user: User, **kwargs: object) -> None:
    player, _ = Player.objects.get_or_create(user=user)
    switch_to(request, player)
    request.session.save()  # One that replaces another user's has no key until it is saved.
    devices.note_visit(request, player)


def forget(request: HttpRequest, response: HttpResponse) -> None:
    """Make this browser nobody."""
    logout(request)
    vars(request)["_player"] = None
    guest_keys.delete_cookie(response)


class PlayerMiddleware:
    """Keeps the guest cookie true, notes visits, and explains a write whose player has gone."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        has_leftover = GUEST_COOKIE in request.COOKIES and request.user.is_authenticated
        if has_leftover:
            _take_leftover_cookie(request)
        response = self.get_response(request)
        if key := vars(request).get("_new_key") or _key_to_renew(request):
            guest_keys.set_cookie(response, key)
        elif has_leftover:
            guest_keys.delete_cookie(response)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, PlayerGone) or (
            isinstance(error, DatabaseError | ObjectDoesNotExist) and _has_vanished(request)
        ):
            return render(request, "409.html", status=HTTPStatus.CONFLICT)
        return None


def _take_leftover_cookie(request: HttpRequest) -> None:
    """A signed-in browser keeps no guest key, or signing out would make it that guest.

    The key is live if another tab wrote just as this one signed in, and that work is adopted.
    """
    key = guest_keys.key_in(request.COOKIES)
    del request.COOKIES[GUEST_COOKIE]
    device = Device.objects.filter(key=key).exclude(added=None).first()
    if device and (account := current_player(request)):
        account.adopt(device.player)


def _key_to_renew(request: HttpRequest) -> str:
    """Note the visit if it is due, and give the key if a guest's cookie should be sent again."""
    player: Player | None = vars(request).get("_player")
    if player is None:
        return ""
    key = "" if player.user_id else guest_keys.key_in(request.COOKIES)
    if player.is_visit_noted and timezone.now() - player.last_seen < RENEW_AFTER:
        return "" if key == request.COOKIES.get(GUEST_COOKIE) else key  # It was only reserved.
    return key if devices.note_visit(request, player) else ""


def _has_vanished(request: HttpRequest) -> bool:
    if request.user.is_authenticated:
        return not User.objects.filter(pk=request.user.pk).exists()
    player: Player | None = vars(request).get("_player")
    if player is None or "_new_key" in vars(request):  # A new one goes with its own rollback.
        return False
    return not Player.objects.filter(pk=player.pk).exists()
