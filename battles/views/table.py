"""The table page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.players.identity import current_player
from battles.forms.table import PreferencesForm, SeenForm
from battles.models import Battle, Seat
from battles.table.pages import TablePage
from battles.views.access import battle_or_404, deleted_is_404


@require_safe
@never_cache
@deleted_is_404
def table(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = battle_or_404(battle_id)
    shown = TablePage(battle, current_player(request))
    if request.headers.get("HX-Request"):
        shown.away_since = _whole_number(request.GET.get("away_since"))
        template = "battles/table/live.html"
        if request.GET.get("seen") == "0":  # Seats are still being taken, so all can change.
            template = "battles/table/page.html#everything"
    else:
        shown.away_since = _last_seen(shown.own_seats, battle)
        template = "battles/table/page.html"
    preferences = (PreferencesForm(seat=seat) for seat in shown.own_seats)
    return render(request, template, {"battle": battle, "table": shown, "preferences": preferences})


def _whole_number(text: str | None) -> int | None:
    form = SeenForm({"seen": text})
    return form.cleaned_data["seen"] if form.is_valid() else None


def _last_seen(seats: list[Seat], battle: Battle) -> int | None:
    if not seats or seats[0].seen_at is None or seats[0].is_present or battle.waiting_on is None:
        return None
    own_moves = battle.moves.filter(seat__in=[seat.number for seat in seats])
    acted = own_moves.values_list("number", flat=True).last() or 0
    return max(acted, *(seat.seen_number for seat in seats))
