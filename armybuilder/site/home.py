"""The home page, and where its Play button leads."""

from functools import cache
from typing import NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from armybuilder.models import Player
from armybuilder.players import identity
from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.cards import Card, cards_of
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.labels.pantry import pantry_labels
from battles.boards import BOARDS
from battles.ladder.progress import Progress, progress_of
from battles.lessons.progress import next_lesson
from battles.models import Battle


class NextStep(NamedTuple):
    words: str
    url: str
    is_link: bool = False  # Otherwise a POST there begins a battle.


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = identity.current_player(request)
    mine = Battle.objects.most_pressing_for(player) if player else Battle.objects.none()
    unfinished = mine.exclude(status=Battle.Status.OVER).defer("packed_setup", "packed_derived")
    battles = list(unfinished.prefetch_related("seats")[:3])
    progress = progress_of(player)
    if battles and battles[0].waits_on(player):
        waiting = battles.pop(0)
        step = NextStep(f"Your turn in {waiting}", waiting.get_absolute_url(), is_link=True)
    else:
        step = _something_new(player, mine, progress)
    context = {
        "step": step,
        "battles": battles,
        "progress": progress,
        "boards": BOARDS.values(),
        "card": _example_card(),
    }
    return render(request, "home.html", context)


def _something_new(player: Player | None, mine: QuerySet[Battle], progress: Progress) -> NextStep:
    """Lessons, until they are done or the player has finished a battle; then the ladder."""
    has_played = progress.stars or mine.filter(status=Battle.Status.OVER).exists()
    if not has_played and (lesson := next_lesson(player)):
        return NextStep(f"A two-minute lesson: {lesson.title}", reverse("lessons:next"))
    if rung := progress.next:
        url = reverse("ladder:boss", args=[rung.boss.id])
        return NextStep(f"Boss {rung.number} of the ladder: {rung.boss.name}", url)
    return NextStep("A battle against the bot", reverse("battles:quick", args=["warmunchies"]))


@cache
def _example_card() -> Card:
    bear = next(label for label in pantry_labels() if label.name == "Gummy bear")
    army = Army(ruleset="warmunchies", units=(Unit(name="Bear patrol", count=7, snack=bear),))
    return cards_of(roster_of(army))[0]
