"""The response to an edit in the builder: just the parts of the page that changed."""

from collections.abc import Sequence
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import trigger_client_event

from armybuilder.models import Army, Unit
from armybuilder.views.armies.builder_page import BuilderPage
from armybuilder.views.armies.revisions import is_behind


class Changes(NamedTuple):
    """Which cards an edit touched. The page swaps just those, so focus and scroll stay put."""

    figures: Sequence[Unit] = ()  # Their controls are left as the player has them.
    redrawn: Sequence[Unit] = ()
    dropped: Sequence[int] = ()
    placed: Unit | None = None
    place: str = "beforeend:#units"  # Where `placed` goes, as an htmx swap.
    removed: Unit | None = None
    rechecked: bool = False  # Any card's problems may differ, and nothing else on it.
    repriced: bool = False  # Every card may differ, so the page asks for them afterwards.
    terms: bool = False  # The format, or what its limit is in, may differ.
    say: str = ""


def changes_response(request: HttpRequest, army: Army, changes: Changes) -> HttpResponse:
    if "HX-Request" not in request.headers:
        return redirect(army)
    builder = BuilderPage(army)
    if is_behind(request):
        return _announcing(whole_army_response(request, builder, changes.removed), changes.say)
    context = {
        "builder": builder,
        "changes": changes,
        "figures": builder.editable_units(changes.figures),
        "redrawn": builder.editable_units(changes.redrawn),
        "stale": [unit.pk for unit in builder.units] if changes.repriced else [],
        "placed": builder.editable_units([changes.placed] if changes.placed else []),
    }
    return _announcing(render(request, "armybuilder/armies/changes.html", context), changes.say)


def whole_army_response(
    request: HttpRequest, builder: BuilderPage, removed: Unit | None = None
) -> HttpResponse:
    editable_units = builder.editable_units()
    gap = sum(unit.position < removed.position for unit in builder.units) if removed else 0
    context = {
        "builder": builder,
        "earlier": editable_units[:gap],
        "removed": removed,
        "later": editable_units[gap:],
    }
    return render(request, "armybuilder/armies/whole.html", context)


def _announcing(response: HttpResponse, text: str) -> HttpResponse:
    return trigger_client_event(response, "said", {"text": text}) if text else response
