"""Receiving a request's body on the event loop, so that a slow sender holds no thread."""

import asyncio
import json
import logging
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO

from a2wsgi.asgi_typing import ASGIApp, HTTPScope, Receive, ReceiveEvent, Scope, Send

from armybuilder.rules.limits import MAX_BACKUP_BYTES
from armybuilder.site import faults

logger = logging.getLogger(__name__)

SILENCE_SECONDS = 60
MEMORY_BYTES = 256 * 1024  # A longer body waits in a temporary file.
MAX_BODY_BYTES = 4 * MAX_BACKUP_BYTES  # Well past each form's limit, which has a kinder message.
REFUSALS = {
    HTTPStatus.BAD_REQUEST: "The request was cut off before its end.",
    HTTPStatus.REQUEST_TIMEOUT: f"No more of the request arrived for {SILENCE_SECONDS} seconds.",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: "The request is too large.",
    HTTPStatus.SERVICE_UNAVAILABLE: "The server's disk is full. Try again later.",
}


class WholeBodies:
    """Calls `application` only once all of a request has arrived."""

    def __init__(self, application: ASGIApp) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert scope["type"] == "http"
        first = await _unless_silent(receive)
        if first and first["type"] == "http.request" and not first.get("more_body"):
            whole = _with_length(scope, len(first.get("body", b"")))
            return await self.application(whole, starting_with(first, receive), send)
        return await self._spool(scope, first, receive, send)

    async def _spool(
        self, scope: HTTPScope, first: ReceiveEvent | None, receive: Receive, send: Send
    ) -> None:
        try:
            with SpooledTemporaryFile(MEMORY_BYTES) as body:
                if refusal := await _receive_into(body, first, receive):
                    await _refuse(refusal, scope, send)
                else:
                    await self.application(_with_length(scope, body.tell()), _replay(body), send)
        except OSError as error:
            if not faults.is_outage(error):
                raise
            logger.error(faults.describe(error))
            await _refuse(HTTPStatus.SERVICE_UNAVAILABLE, scope, send)


def starting_with(first: ReceiveEvent, receive: Receive) -> Receive:
    """Puts back a message that has been read."""
    unread = [first]

    async def again() -> ReceiveEvent:
        return unread.pop() if unread else await receive()

    return again


async def _unless_silent(receive: Receive) -> ReceiveEvent | None:
    try:
        async with asyncio.timeout(SILENCE_SECONDS):
            return await receive()
    except TimeoutError:
        return None


async def _receive_into(
    body: IO[bytes], message: ReceiveEvent | None, receive: Receive
) -> HTTPStatus | None:
    """None once the body is whole, or else the status with which to refuse it."""
    while message:
        if message["type"] != "http.request":  # The sender left. Half a form must not be saved.
            return HTTPStatus.BAD_REQUEST
        body.write(message.get("body", b""))
        if body.tell() > MAX_BODY_BYTES:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        if not message.get("more_body"):
            return None
        message = await _unless_silent(receive)
    return HTTPStatus.REQUEST_TIMEOUT


def _with_length(scope: HTTPScope, length: int) -> HTTPScope:
    """Django reads nothing of a body that came in chunks, with no length."""
    framing = (b"content-length", b"transfer-encoding")
    headers = [header for header in scope["headers"] if header[0] not in framing]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % length)]}


def _replay(body: IO[bytes]) -> Receive:
    size = body.tell()
    body.seek(0)

    async def receive() -> ReceiveEvent:
        chunk = body.read(MEMORY_BYTES)
        return {"type": "http.request", "body": chunk, "more_body": body.tell() < size}

    return receive


async def _refuse(status: HTTPStatus, scope: HTTPScope, send: Send) -> None:
    kind, text = b"text/plain", status.phrase
    if scope["path"].startswith("/api/"):
        kind, text = b"application/json", json.dumps({"error": REFUSALS[status]})
    headers = [(b"content-type", kind), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})
