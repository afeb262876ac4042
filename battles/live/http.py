"""A request that is answered on the event loop, with Django's own checks of it."""

import re
from functools import cached_property, lru_cache
from http import HTTPStatus
from io import BytesIO
from typing import TypeVar

from a2wsgi.asgi_typing import HTTPScope
from django import db
from django.conf import settings
from django.core.exceptions import BadRequest, ObjectDoesNotExist, SuspiciousOperation
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.http.multipartparser import MultiPartParserError
from django.middleware.csrf import CsrfViewMiddleware
from django.utils.module_loading import import_string

from armybuilder.models import Player
from armybuilder.players.guest_keys import GUEST_COOKIE
from armybuilder.players.identity import player_with
from battles.live.database import read
from battles.storage.packing import UnknownFormat

T = TypeVar("T")
Headers = tuple[tuple[bytes, bytes], ...]

# Those that look only at a request's host and scheme.
SECURITY_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]


class NotHere(Exception):
    """Leave this request to Django, which words every refusal."""


FOR_DJANGO = (
    NotHere,
    ObjectDoesNotExist,
    BadRequest,
    MultiPartParserError,
    SuspiciousOperation,
    UnknownFormat,
    db.Error,
)


def routed(routes: dict[re.Pattern[str], T], scope: HTTPScope) -> tuple[T, str] | None:
    """What handles a method and path, and the battle that the path names."""
    line = f"{scope['method']} {scope['path']}"
    for pattern, handler in routes.items():
        if match := pattern.fullmatch(line):
            return handler, match[1]
    return None


class Request:
    def __init__(self, scope: HTTPScope, body: bytes = b"") -> None:
        self.scope, self.body = scope, body

    def header(self, name: bytes) -> str:
        values = (value for each, value in self.scope["headers"] if each == name)
        return (b"; " if name == b"cookie" else b",").join(values).decode("latin-1")

    def security_headers(self) -> Headers:
        """Those of any answer. Raises if the host is not ours, or the scheme will not do."""
        return _security_headers(self.scope["scheme"], self.header(b"host"))

    @cached_property
    def as_django(self) -> HttpRequest:
        return ASGIRequest(self.scope, BytesIO(self.body))

    def check_csrf(self) -> None:
        if _csrf.process_view(self.as_django, _empty_view, (), {}):
            raise NotHere

    async def player(self) -> Player | None:
        """Looked up each time, so that a device that has been ended stops at once."""
        cookies = parse_cookie(self.header(b"cookie"))
        if GUEST_COOKIE in cookies or settings.SESSION_COOKIE_NAME in cookies:
            return await read(player_with, cookies)
        return None


def _empty_view(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


class _CsrfCheck(CsrfViewMiddleware):
    def _reject(self, request: HttpRequest, reason: str) -> HttpResponse:
        return HttpResponse(status=HTTPStatus.FORBIDDEN)  # Unlogged, as Django meets it again.


_csrf = _CsrfCheck(_empty_view)


@lru_cache(maxsize=32)
def _security_headers(scheme: str, host: str) -> Headers:
    headers = [(b"host", host.encode("latin-1"))]
    scope = {"method": "GET", "path": "/", "scheme": scheme, "headers": headers}
    request = ASGIRequest(scope, BytesIO())
    request.get_host()
    handler = _empty_view
    for middleware in reversed(SECURITY_MIDDLEWARE):
        handler = import_string(middleware)(handler)
    response = handler(request)
    if response.status_code != HTTPStatus.OK:
        raise NotHere
    del response["Content-Type"]
    return tuple((name.lower().encode(), value.encode()) for name, value in response.items())
