"""A player's own battles, and the bags and robots that they have saved."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from armybuilder.players.identity import current_player
from battles import lobby
from battles.boards import BOARDS
from battles.engine.contract import IllegalAction
from battles.models import Battle, SavedEntry
from battles.views.access import battle_or_404, deleted_is_404, require_host


@require_safe
def battles(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    mine = Battle.objects.most_pressing_for(player) if player else Battle.objects.none()
    page = Paginator(mine.defer("packed_setup").prefetch_related("seats"), 30)
    shown = page.get_page(request.GET.get("page"))
    context = {
        "page": shown,
        "battles": [(battle, battle.can_be_deleted_by(player)) for battle in shown],
        "offers": [battle for battle in shown if lobby.can_call_off(battle, player)],
        "player": player,
        "saved_entries": [
            (saved, BOARDS[saved.game].ruleset.name)
            for saved in (player.keepsakes.all() if player else ())
        ],
        "boards": BOARDS.values(),
    }
    return render(request, "battles/mine.html", context)


@require_POST
@deleted_is_404
def delete_battle(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = battle_or_404(battle_id)
    require_host(request, battle)
    try:
        lobby.delete_battle(battle, current_player(request))
    except IllegalAction as error:
        raise PermissionDenied(str(error)) from error
    messages.success(request, "The battle is deleted.")
    return redirect("battles:mine")


@require_POST
def delete_saved_entry(request: HttpRequest, keepsake_id: str) -> HttpResponse:
    saved = get_object_or_404(SavedEntry, pk=keepsake_id, owner=current_player(request))
    saved.delete()
    messages.success(request, f"{saved.name} is deleted.")
    return redirect("battles:mine")
