"""The guest cookie. Only the server makes keys, and it uses each once, so a retired one stays so.

The cookie holds a device's key, or one reserved for a visitor, which is signed and dated.
"""

from collections.abc import Mapping
from datetime import timedelta

from django.conf import settings
from django.core.signing import BadSignature, TimestampSigner
from django.http import HttpResponse

from armybuilder.models import Throttle
from armybuilder.tokens import is_token, new_token

GUEST_COOKIE = "guest"
COOKIE_AGE = timedelta(days=400)  # The longest that browsers allow.
RESERVATION_LIFE = timedelta(days=1)  # Shorter than `prune` keeps the record of its use.


def key_in(cookies: Mapping[str, str]) -> str:
    key = cookies.get(GUEST_COOKIE, "").partition(":")[0]
    return key if is_token(key) else ""


def new_reservation() -> str:
    return _signer().sign(new_token())


def has_reservation(cookies: Mapping[str, str]) -> bool:
    try:
        _signer().unsign(cookies.get(GUEST_COOKIE, ""), max_age=RESERVATION_LIFE)
    except BadSignature:
        return False
    return True


def take_unused_key(cookies: Mapping[str, str]) -> str:
    """The reserved key, the first time that it is asked for. Otherwise a new one."""
    key, life = key_in(cookies), RESERVATION_LIFE.total_seconds()
    if has_reservation(cookies) and not Throttle.objects.take(f"key:{key}", limit=1, seconds=life):
        return key
    return new_token()


def set_cookie(response: HttpResponse, value: str) -> None:
    response.set_cookie(
        GUEST_COOKIE,
        value,
        max_age=COOKIE_AGE,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def delete_cookie(response: HttpResponse) -> None:
    response.delete_cookie(GUEST_COOKIE, samesite="Lax")


def _signer() -> TimestampSigner:
    return TimestampSigner(salt="promised guest key")
