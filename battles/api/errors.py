"""Every refusal of the API is `{"error": "a sentence"}`, with its status."""

from collections.abc import Callable, Mapping
from functools import wraps
from http import HTTPStatus
from typing import Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.plain_text import one_line
from battles import play
from battles.api.answers import Error
from battles.engine.contract import BadSetup, IllegalAction

View = Callable[..., HttpResponse]

LONGEST_ERROR = 500  # It may quote what was sent.


class Refused(Exception):
    def __init__(
        self,
        sentence: str,
        status: HTTPStatus = HTTPStatus.BAD_REQUEST,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(sentence)
        self.status = status
        self.headers = headers


def is_for_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def error_response(
    status: HTTPStatus, sentence: str, headers: Mapping[str, str] | None = None
) -> HttpResponse:
    sentence = one_line(sentence, LONGEST_ERROR)
    body = msgspec.json.encode(Error(sentence if sentence.endswith(".") else f"{sentence}."))
    return HttpResponse(body, content_type="application/json", status=status, headers=headers)


def endpoint(method: str) -> Callable[[View], View]:
    """A view that takes one method. It reads no cookie, so a forged request gains nothing."""
    methods = ("GET", "HEAD") if method == "GET" else (method,)

    def decorator(view: View) -> View:
        @csrf_exempt
        @never_cache
        @wraps(view)
        def answering(request: HttpRequest, **parameters: Any) -> HttpResponse:
            if request.method not in methods:
                sentence, allow = f"This address takes only {method}.", ", ".join(methods)
                return error_response(HTTPStatus.METHOD_NOT_ALLOWED, sentence, {"Allow": allow})
            try:
                return view(request, **parameters)
            except Refused as error:
                return error_response(error.status, str(error), error.headers)
            except ArmyError as error:
                return error_response(HTTPStatus.BAD_REQUEST, str(error))
            except play.NotYourTurn as error:
                return error_response(HTTPStatus.FORBIDDEN, str(error))
            except Http404:
                return error_response(HTTPStatus.NOT_FOUND, "There is no battle with that id.")
            except play.Stale as error:
                return error_response(HTTPStatus.CONFLICT, str(error))
            except (IllegalAction, BadSetup) as error:
                return error_response(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))

        return answering

    return decorator
