"""Who is making a request. A visitor becomes a guest player at their first write."""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.contrib.auth import logout
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from armybuilder.models import Player
from armybuilder.rules.diet import Diet
from armybuilder.tokens import is_token, new_token

GUEST_COOKIE = "guest"
COOKIE_AGE = timedelta(days=400)  # The longest that browsers allow.
RENEW_AFTER = timedelta(days=1)

View = Callable[[HttpRequest], HttpResponse]


def current_player(request: HttpRequest) -> Player | None:
    """The player behind a request, or None for a visitor who has never saved anything."""
    if not hasattr(request, "_player"):
        vars(request)["_player"] = _find_player(request)
    player: Player | None = vars(request)["_player"]
    return player


def current_diet(request: HttpRequest) -> Diet:
    player = current_player(request)
    return player.diet if player else Diet()


def ensure_player(request: HttpRequest) -> Player:
    """The player behind a request that is about to save something."""
    player = current_player(request)
    if player is None:
        if request.user.is_authenticated:
            player, _ = Player.objects.get_or_create(user=request.user)
        else:
            player, _ = Player.objects.get_or_create(key=_promised_key(request), user=None)
        vars(request)["_player"] = player
    return player


def promise_key(request: HttpRequest, response: HttpResponse) -> None:
    """Give a visitor their cookie early, so that a lost reply cannot orphan their first write."""
    if current_player(request) is None:
        _set_cookie(response, _promised_key(request))


def _promised_key(request: HttpRequest) -> str:
    key = request.COOKIES.get(GUEST_COOKIE, "")
    return key if is_token(key) else new_token()


def become(request: HttpRequest, player: Player) -> None:
    """Make this browser `player`, who adopts whatever it had saved as a guest."""
    guest = _find_guest(request)
    if guest and guest != player:
        player.adopt(guest)
    vars(request)["_player"] = player


def adopt_guest_on_sign_in(request: HttpRequest, user: User, **kwargs: object) -> None:
    player, _ = Player.objects.get_or_create(user=user)
    become(request, player)


def forget(request: HttpRequest, response: HttpResponse) -> None:
    """Make this browser nobody."""
    logout(request)
    vars(request)["_player"] = None
    response.delete_cookie(GUEST_COOKIE, samesite="Lax")


def _find_player(request: HttpRequest) -> Player | None:
    if request.user.is_authenticated:
        return Player.objects.filter(user=request.user).first()
    return _find_guest(request)


def _find_guest(request: HttpRequest) -> Player | None:
    key = request.COOKIES.get(GUEST_COOKIE, "")
    return Player.objects.guest_with(key) if is_token(key) else None


def guest_cookie_middleware(get_response: View) -> View:
    """Give a new guest their cookie, and renew it once a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        player: Player | None = vars(request).get("_player")
        if player is None:
            return response
        due = timezone.now() - player.last_seen > RENEW_AFTER
        if due:
            Player.objects.filter(pk=player.pk).update(last_seen=timezone.now())
        if player.user_id is None and (due or request.COOKIES.get(GUEST_COOKIE) != player.key):
            _set_cookie(response, player.key)
        return response

    return middleware


def _set_cookie(response: HttpResponse, key: str) -> None:
    response.set_cookie(
        GUEST_COOKIE,
        key,
        max_age=COOKIE_AGE,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
