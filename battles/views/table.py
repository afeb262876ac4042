"""The table page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.players.identity import current_player
from battles.models import Battle
from battles.table.pages import TablePage
from battles.views.access import battle_or_404, deleted_is_404


@require_safe
@never_cache
@deleted_is_404
def table(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = battle_or_404(battle_id)
    if request.headers.get("HX-Request"):
        template = "battles/table/parts.html"
    elif battle.status == Battle.Status.LOBBY:
        template = "battles/table/waiting.html"
    else:
        template = "battles/table/page.html"
    shown = TablePage(battle, current_player(request))
    return render(request, template, {"battle": battle, "table": shown})
