import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest

from armybuilder.site import uploads


def part(body, *, more=True):
    return {"type": "http.request", "body": body, "more_body": more}


def deliver(*messages):
    """The bodies that reached the application, and the statuses sent without it."""
    waiting, bodies, sent = list(messages), [], []
    scope = {"type": "http", "path": "/", "headers": [(b"transfer-encoding", b"chunked")]}

    async def application(scope, receive, send):
        parts = [await receive()]
        while parts[-1]["more_body"]:
            parts.append(await receive())
        bodies.append(b"".join(each["body"] for each in parts))
        assert scope["headers"] == [(b"content-length", b"%d" % len(bodies[-1]))]

    async def receive():
        return waiting.pop(0) if waiting else await asyncio.Future()

    async def send(message):
        sent.append(message)

    # In a thread, since the browser tests leave a loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, uploads.WholeBodies(application)(scope, receive, send)).result()
    return bodies, [message["status"] for message in sent if "status" in message]


@pytest.mark.parametrize("body", [b"", b"name=Ann", bytes(range(256)) * 4000], ids=len)
def test_a_body_arrives_whole(body):
    assert deliver(part(body[:5]), part(body[5:], more=False)) == ([body], [])
    assert deliver(part(body, more=False)) == ([body], [])


def test_half_a_body_never_reaches_the_site(monkeypatch):
    monkeypatch.setattr(uploads, "SILENCE_SECONDS", 0)
    monkeypatch.setattr(uploads, "MAX_BODY_BYTES", 8)
    assert deliver() == deliver(part(b"name=A")) == ([], [408])
    assert deliver(part(b"name=A"), {"type": "http.disconnect"}) == ([], [400])
    assert deliver(part(b"name=A"), part(b"nne")) == ([], [413])
    with patch("tempfile.SpooledTemporaryFile.write", side_effect=OSError(28, "No space")):
        assert deliver(part(b"name=A")) == ([], [503])
