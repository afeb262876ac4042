"""The Hint button."""

from http import HTTPStatus

from asgiref.sync import async_to_sync
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from armybuilder.players.identity import current_player
from armybuilder.players.rate_limits import RateLimit
from battles.forms.table import SeenForm
from battles.live.bot_decisions import Question, think
from battles.live.process_pools import bot_pool, controls_pool, run_in
from battles.live.snapshots import Snapshot
from battles.table.hints import hint_json
from battles.views.access import begun_battle_or_404, deleted_is_404, own_seats

HINTS = RateLimit("hints", per_minute=60)


@require_POST
@HINTS.on_posts
@deleted_is_404
def hint(request: HttpRequest, battle_id: str) -> HttpResponse:
    """The hard bot's move in the frame `seen`, as a selection. It plays nothing."""
    battle, player = begun_battle_or_404(battle_id), current_player(request)
    own_seats(request, battle)
    if not (form := SeenForm(request.POST)).is_valid():
        raise BadRequest(form.errors.as_text())
    if not battle.offers_hints_to(player):
        refusal = "Hints are only for battles against bots."
        return HttpResponse(refusal, "text/plain", HTTPStatus.UNPROCESSABLE_ENTITY)
    if form.cleaned_data["seen"] != battle.number or not battle.waits_on(player):
        return HttpResponse(status=HTTPStatus.CONFLICT)
    return HttpResponse(async_to_sync(_think_out)(Snapshot(battle)), "application/json")


async def _think_out(now: Snapshot) -> bytes:
    game_id, packed = now.battle.game_id, now.packed
    action = await run_in(bot_pool, think, Question(game_id, "hard", *packed, now.battle.number))
    return await run_in(controls_pool, hint_json, game_id, *packed, action)
