"""The requests of play, answered from a room on the event loop.

Only what succeeds is answered here. Anything else goes on to Django's view of the same address,
so that each refusal is written once.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable

import msgspec
from a2wsgi.asgi_typing import ASGIApp, Receive, ReceiveEvent, Scope, Send

from armybuilder.site.uploads import starting_with
from battles import play
from battles.api.requests import ActionRequest
from battles.api.tokens import seat_of
from battles.engine.contract import IllegalAction
from battles.forms.table import ActionForm, SeenForm
from battles.live.http import FOR_DJANGO, NotHere, Request, routed
from battles.live.hub import hub
from battles.live.rooms import rooms
from battles.models import Battle
from battles.storage.saving import Decision

JSON = ((b"content-type", b"application/json"), (b"cache-control", b"no-store"))
MOST_BODY_BYTES = 16 * 1024


async def page_action(request: Request, battle_id: str) -> bytes:
    request.check_csrf()
    form = ActionForm(request.as_django.POST)
    player = await request.player()
    if not form.is_valid() or player is None or not player.is_visit_noted:
        raise NotHere
    seen, action, order = (form.cleaned_data[name] for name in ("seen", "action", "order"))

    def decide(battle: Battle) -> Decision:
        by = [seat.number for seat in battle.seats_of(player)]
        return play.decide(battle, seen=seen, action_json=action, order=order, by=by)

    after = await hub.play(battle_id, decide, seen)
    await _let_others_go_first()
    return after.for_page(player, await after.cautions(player), refusal="")


async def program_action(request: Request, battle_id: str) -> bytes:
    try:
        sent = msgspec.json.decode(request.body, type=ActionRequest)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise NotHere from None
    authorization = request.header(b"authorization")

    def decide(battle: Battle) -> Decision:
        by = [seat.number] if (seat := seat_of(battle, authorization)) else []
        return play.decide(battle, seen=sent.number, action_json=bytes(sent.action), by=by)

    after = await hub.play(battle_id, decide, sent.number)
    await _let_others_go_first()
    return after.for_program(seat_of(after.battle, authorization))


async def page_controls(request: Request, battle_id: str) -> bytes:
    form = SeenForm(request.as_django.GET)
    if not form.is_valid():
        raise NotHere
    player, seen = await request.player(), form.cleaned_data["seen"]
    now = await rooms[battle_id].snapshot(at_least=seen)
    is_deciding = now.battle.number == seen and now.battle.takes_taps_from(player)
    if is_deciding and (controls := await now.all_controls()):
        return controls
    raise NotHere


async def _let_others_go_first() -> None:
    await asyncio.sleep(0)


SHORTCUTS: dict[re.Pattern[str], Callable[[Request, str], Awaitable[bytes]]] = {
    re.compile(r"POST /api/v1/battles/([\w-]{1,40})/actions"): program_action,
    re.compile(r"POST /battles/([\w-]{1,40})/act/"): page_action,
    re.compile(r"GET /battles/([\w-]{1,40})/controls/"): page_controls,
}


class Shortcuts:
    """It expects a short body to have arrived whole."""

    def __init__(self, django: ASGIApp) -> None:
        self.django = django

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not (found := routed(SHORTCUTS, scope)):
            return await self.django(scope, receive, send)
        shortcut, battle_id = found
        first = await receive()
        try:
            request = Request(scope, _short_body(first))
            headers = request.security_headers()
            body = await shortcut(request, battle_id)
        except (*FOR_DJANGO, IllegalAction, play.Stale):
            return await self.django(scope, starting_with(first, receive), send)
        headers = (*headers, *JSON, (b"content-length", b"%d" % len(body)))
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        return await send({"type": "http.response.body", "body": body})


def _short_body(message: ReceiveEvent) -> bytes:
    if message["type"] != "http.request" or message.get("more_body"):
        raise NotHere
    if len(body := message.get("body", b"")) > MOST_BODY_BYTES:
        raise NotHere
    return body
