"""The rules, to read and to print."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from battles.boards import BOARDS
from battles.views.access import board_or_404


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "rulebook/index.html", {"boards": BOARDS.values()})


@require_safe
def rulebook(request: HttpRequest, game_id: str) -> HttpResponse:
    board = board_or_404(game_id)
    context = {
        "board": board,
        "ruleset": board.ruleset,
        "diagrams": board.diagrams(),
        "stylesheet": f"games/{game_id}/table.css",
        "art": f"games/{game_id}/art.html",
        **board.rulebook(),
    }
    return render(request, f"games/{game_id}/rulebook.html", context)


@require_safe
def kit(request: HttpRequest, game_id: str) -> HttpResponse:
    board = board_or_404(game_id)
    if not board.has_kit:
        raise Http404
    context = {"ruleset": board.ruleset, **board.kit(request)}
    return render(request, f"games/{game_id}/kit.html", context)
