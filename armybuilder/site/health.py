"""The health check, and what the site answers when a request fails outside its view."""

import logging
import secrets
import sys
from http import HTTPStatus

from django import db
from django.core.exceptions import DisallowedHost
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.log import log_response
from django.views import defaults
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.models import CachedAnswer, Player
from armybuilder.site import faults
from battles.api.errors import error_response, is_for_api
from battles.storage.packing import UnknownFormat

logger = logging.getLogger(__name__)

# As much as a move writes. A full disk often has room left for one small row.
TRIAL_BYTES = 48 * 1024


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    for check, failure in ((Player.objects.exists, "no database"), (_try_writing, "cannot write")):
        try:
            check()
        except db.Error as error:
            response = JsonResponse({"status": failure}, status=HTTPStatus.SERVICE_UNAVAILABLE)
            return _logged(response, error)
    return JsonResponse({"status": "ok"})


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not is_for_api(request):
        return defaults.bad_request(request, exception)
    if isinstance(exception, DisallowedHost):
        return error_response(HTTPStatus.BAD_REQUEST, "This server does not answer to that host.")
    return error_response(HTTPStatus.BAD_REQUEST, "The request is malformed, or too large.")


def server_error(request: HttpRequest) -> HttpResponse:
    """The `handler500`, which unlike a middleware also hears of other middleware's errors."""
    error = sys.exception()
    if is_for_api(request):
        return _api_failure(error)
    if isinstance(error, UnknownFormat):
        page = render_to_string("battles/unknown_format.html", {"why": error})
        return HttpResponse(page, status=HTTPStatus.SERVICE_UNAVAILABLE)
    if error is None or not faults.is_outage(error):
        return defaults.server_error(request)
    page = render_to_string("503.html")  # Without the request, whose session needs the database.
    return _logged(HttpResponse(page, status=HTTPStatus.SERVICE_UNAVAILABLE), error)


def _api_failure(error: BaseException | None) -> HttpResponse:
    if isinstance(error, UnknownFormat):
        return error_response(HTTPStatus.SERVICE_UNAVAILABLE, str(error))
    if error is None or not faults.is_outage(error):
        return error_response(HTTPStatus.INTERNAL_SERVER_ERROR, "The server has a fault.")
    sentence = "The server cannot use its database just now. Try again shortly."
    return _logged(error_response(HTTPStatus.SERVICE_UNAVAILABLE, sentence), error)


@transaction.atomic
def _try_writing() -> None:
    CachedAnswer.objects.create(
        question=f"health {secrets.token_hex()}",
        answer=secrets.token_hex(TRIAL_BYTES // 2),
        expires=timezone.now(),
    ).delete()


def _logged(response: HttpResponse, error: BaseException) -> HttpResponse:
    """Django logs a response once, so this line takes the place of its traceback."""
    log_response("%s", faults.describe(error), response=response, logger=logger)
    return response
