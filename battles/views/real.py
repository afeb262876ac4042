"""Starting a battle with real snacks."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armybuilder.forms.army_picker import PlayableArmies
from armybuilder.players.identity import current_player, ensure_player
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from battles.boards import BOARDS
from battles.engine.contract import BadSetup
from battles.forms.bowl import TableBowlForm
from battles.forms.real_setup import RealBattleForms
from battles.views.access import board_or_404
from battles.views.setup import NEW_BATTLES

_SCANNED_FOR = 10 * 60  # Seconds within which a second roster joins the first.


@require_http_methods(["GET", "HEAD", "POST"])
@NEW_BATTLES.on_posts
def setup(request: HttpRequest) -> HttpResponse:
    board = board_or_404(request.GET.get("game", "warmunchies"))
    if not board.real:
        raise Http404
    data = request.POST if request.method == "POST" else None
    form = RealBattleForms(board, current_player(request), data, request.GET.dict())
    refusal = None
    if form.is_valid():
        with transaction.atomic():
            try:
                return redirect(form.save(ensure_player(request)))
            except BadSetup as error:
                refusal = error
    context = {"board": board, "boards": BOARDS.values(), "form": form, "refusal": refusal}
    return render(request, "battles/real/setup.html", context)


@require_safe
def bowl(request: HttpRequest) -> HttpResponse:
    """The bowl's snacks again, with what a search finds."""
    form = TableBowlForm(None, player=current_player(request), typed=request.GET)
    return render(request, "battles/real/setup.html#snacks", {"bowl": form})


@require_safe
@never_cache
def roster(request: HttpRequest, game_id: str, army: str) -> HttpResponse:
    """Where a printed roster's QR code leads. Each scan opens a new tab, so a cookie joins two."""
    if game_id not in ARMY_RULESETS:
        raise Http404
    armies, cookie = PlayableArmies(ARMY_RULESETS[game_id].id, None), f"scanned_{game_id}"
    if army not in armies:
        raise Http404
    first = request.COOKIES.get(cookie, "")
    is_second = first != army and first in armies
    chosen = {"army": first, "rival": army} if is_second else {"army": army}
    response = redirect(reverse("real:setup", query={"game": game_id, **chosen}))
    if not is_second:
        response.set_cookie(cookie, army, max_age=_SCANNED_FOR, httponly=True, samesite="Lax")
    return response
