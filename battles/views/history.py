"""Looking back: the replay, the log and the check of the dice. They read rows and play nothing."""

from collections.abc import Iterator
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armybuilder.players.identity import current_player
from battles.engine.dice import SeededDice
from battles.models import Battle, Move
from battles.table.pages import About
from battles.table.verdicts import verdict_of
from battles.views.access import begun_battle_or_404, deleted_is_404


@require_safe
@deleted_is_404
def replay(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = begun_battle_or_404(battle_id)
    viewer = current_player(request)
    step = Paginator(battle.moves.defer("packed_position"), 1).get_page(request.GET.get("step"))
    context = {
        "battle": battle,
        "about": About(battle, viewer),
        "own_seats": battle.seats_of(viewer),
        "step": step,
        "move": step[0],
        "verdict": verdict_of(battle),
    }
    return render(request, "battles/replay.html", context)


@require_safe
@deleted_is_404
def log(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = begun_battle_or_404(battle_id)
    rows = battle.moves.defer("packed_position", "packed_scene")
    moves = Paginator(rows, 100).get_page(request.GET.get("page"))
    context = {
        "battle": battle,
        "about": About(battle, current_player(request)),
        "moves": moves,
        "verdict": verdict_of(battle),
    }
    return render(request, "battles/log.html", context)


@require_safe
def dice(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = begun_battle_or_404(battle_id)
    context: dict[str, object] = {"battle": battle}
    if battle.status == Battle.Status.OVER:
        rolls = list(_rolls(battle))
        context |= {
            "seed": battle.seed,
            "rolls": rolls,
            "rolled": sum(len(roll["faces"]) for roll in rolls),
            "all_match": all(roll["matches"] for roll in rolls),
        }
    return render(request, "battles/dice.html", context)


def _rolls(battle: Battle) -> Iterator[dict[str, Any]]:
    """Each move's dice, rolled again. An undo goes back to the die that was next at the time."""
    again, rolled_by, undo_to = SeededDice(battle.seed), {0: 0}, 0
    for number, kind, rolled, back in battle.moves.values_list("number", "kind", "dice", "undo_to"):
        if kind == Move.Kind.UNDO:
            again.rolled = rolled_by[undo_to]
        if faces := [face for _, face in rolled]:
            first = again.rolled
            matches = [again.roll(sides) for sides, _ in rolled] == faces
            yield {"number": number, "first": first, "faces": faces, "matches": matches}
        rolled_by[number], undo_to = again.rolled, back or 0
