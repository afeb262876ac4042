"""Finding an opponent."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.players.identity import current_player
from battles.boards import BOARDS
from battles.lobby import challenges
from battles.lobby.records import Record, record_of, records_of
from battles.models import Battle
from battles.table.pages import About

PAGE_SIZE = 20


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    own = Battle.objects.of(player) if player else Battle.objects.none()
    others = challenges.listed().exclude(pk__in=own).prefetch_related("seats")
    page = Paginator(others, PAGE_SIZE).get_page(request.GET.get("page"))
    records = records_of({battle.host_id for battle in page if battle.host_id})
    listed = set(challenges.listed().filter(pk__in=own).values_list("pk", flat=True))
    context = {
        "page": page,
        "offered": [(About(battle), records.get(battle.host_id or 0, Record())) for battle in page],
        "mine": [
            (About(battle), battle.pk in listed)
            for battle in challenges.unanswered().filter(pk__in=own).prefetch_related("seats")
        ],
        "player": player,
        "record": record_of(player) if player else Record(),
        "boards": BOARDS.values(),
    }
    return render(request, "battles/challenges.html", context)
