"""The list of lessons, and starting one."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from armybuilder.models import Player
from armybuilder.players.identity import current_player, ensure_player
from battles import lobby
from battles.lessons import progress
from battles.lessons.catalogue import Lesson, course, lessons
from battles.models import Battle
from battles.views.setup import NEW_BATTLES


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    context = {
        "course": course(progress.MAIN_GAME),
        "others": [each for each in lessons().values() if each.game_id != progress.MAIN_GAME],
        "won": progress.lessons_won(player),
        "next": progress.next_lesson(player),
    }
    return render(request, "battles/lessons/index.html", context)


@require_POST
@NEW_BATTLES.on_posts
@transaction.atomic
def start_next(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    lesson = progress.next_lesson(player)
    return redirect(_resumed_or_new(player, lesson) if lesson else "lessons:index")


@require_POST
@NEW_BATTLES.on_posts
@transaction.atomic
def start(request: HttpRequest, lesson_id: str) -> HttpResponse:
    if (lesson := lessons().get(lesson_id)) is None:
        raise Http404
    player = ensure_player(request)
    if "again" in request.POST:
        return redirect(lobby.lesson_battle(lesson, player))
    return redirect(_resumed_or_new(player, lesson))


def _resumed_or_new(player: Player, lesson: Lesson) -> Battle:
    return progress.under_way(player, lesson) or lobby.lesson_battle(lesson, player)
