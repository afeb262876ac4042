"""The ladder, and each boss on it."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from armybuilder.players.identity import current_player, ensure_player, reserve_key
from armybuilder.rules.armies.roster import roster_of
from battles.engine.contract import BadSetup
from battles.forms.ladder import ChallengeForm
from battles.ladder.progress import fight, progress_of, under_way
from battles.ladder.stars import GOALS
from battles.views.setup import NEW_BATTLES


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    progress = progress_of(player)
    battle = under_way(player, progress.next.boss).first() if player and progress.next else None
    context = {"progress": progress, "under_way": battle, "goals": GOALS}
    response = render(request, "battles/ladder/index.html", context)
    reserve_key(request, response)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@NEW_BATTLES.on_posts
def boss(request: HttpRequest, boss_id: str) -> HttpResponse:
    player = current_player(request)
    progress = progress_of(player)
    if not (rung := progress.rung(boss_id)):
        raise Http404
    form = ChallengeForm(player, request.POST if request.method == "POST" else None)
    if rung.is_open and form.is_valid():
        with transaction.atomic():
            challenger = ensure_player(request)
            try:
                return redirect(fight(challenger, rung.boss, form.army, form.cleaned_data["army"]))
            except BadSetup as error:
                form.add_error("army", str(error))
    context = {
        "rung": rung,
        "below": None if rung.is_open else progress.rungs[rung.number - 2],
        "roster": roster_of(rung.boss.army.as_army()),
        "form": form,
        "goals": GOALS,
    }
    return render(request, "battles/ladder/boss.html", context)
