"""An army's pages: the builder, the read-only view, paper and sharing."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.models import Army
from armybuilder.rules.armies.army_file import write_army
from armybuilder.rules.armies.cards import cards_of, credit_for
from armybuilder.rules.armies.conversion import other_ruleset
from armybuilder.rules.armies.paper import glossary, paper_cards, sheet_type_size, stat_names
from armybuilder.rules.armies.samples import all_samples
from armybuilder.rules.armies.shopping import bill_for, shopping_list
from armybuilder.rules.armies.text import as_markdown, as_text
from armybuilder.views.armies.access import (
    LinkedArmy,
    is_owner,
    linked_army,
    owned_army,
)
from armybuilder.views.armies.builder_page import BuilderPage
from armybuilder.views.armies.changes import whole_army_response
from armybuilder.views.armies.revisions import compare_revisions, is_behind

CARDS_AT_ONCE = 4  # Keeps an answer quick, however large the army.


@require_safe
@never_cache  # Edits never reload the page, so the copy that Back would show is stale.
def detail(request: HttpRequest, id: str) -> HttpResponse:
    army = get_object_or_404(Army, pk=id)
    if not is_owner(request, army):
        return _read_only(request, linked_army(id))
    builder = BuilderPage(army)
    context = {
        "army": army,
        "builder": builder,
        "linked": LinkedArmy(army.id, army.get_absolute_url(), builder.roster),
        "other_ruleset": other_ruleset(builder.roster.army),
        "form": builder.settings,
    }
    return render(request, "armybuilder/armies/builder.html", context)


@require_safe
@never_cache
def redraw(request: HttpRequest, id: str) -> HttpResponse:
    """The first few of the cards that an edit left out of date. The page then asks for more.

    A page that is behind gets the whole army.
    """
    builder, keys = BuilderPage(owned_army(request, id)), request.GET.getlist("unit")
    compare_revisions(request, builder.army)
    if is_behind(request):
        return whole_army_response(request, builder)
    stale = [unit for unit in builder.units if str(unit.pk) in keys]
    now, later = stale[:CARDS_AT_ONCE], stale[CARDS_AT_ONCE:]
    context = {
        "builder": builder,
        "redrawn": builder.editable_units(now),
        "stale": [unit.pk for unit in later],
    }
    return render(request, "armybuilder/armies/changes.html#redrawn", context)


@require_safe
def sample(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in all_samples():
        raise Http404("There is no such sample army.")
    return _read_only(request, linked_army(slug))


def _read_only(request: HttpRequest, linked: LinkedArmy) -> HttpResponse:
    context = {"linked": linked, "cards": cards_of(linked.roster)}
    return render(request, "armybuilder/armies/read_only.html", context)


@require_safe
def paper(request: HttpRequest, id: str) -> HttpResponse:
    context = sheet_context(linked_army(id), one_sheet=request.GET.get("layout") == "sheet")
    return render(request, "armybuilder/armies/paper.html", context)


def sheet_context(linked: LinkedArmy, *, one_sheet: bool) -> dict[str, Any]:
    cards, ruleset = cards_of(linked.roster), linked.roster.ruleset
    rules = glossary(cards, ruleset.abilities())
    return {
        "linked": linked,
        "cards": cards,
        "paper_cards": paper_cards(cards),
        "columns": stat_names(cards, ruleset.card_layout),
        "credit": credit_for(cards),
        "glossary": rules,
        "type_size": sheet_type_size(linked.roster, cards, rules),
        "purchases": shopping_list(linked.roster.army),
        "bill": bill_for(linked.roster.army),
        "one_sheet": one_sheet,
    }


@require_safe
def share(request: HttpRequest, id: str) -> HttpResponse:
    linked = linked_army(id)
    context = {
        "linked": linked,
        "text": as_text(linked.roster),
        "markdown": as_markdown(linked.roster),
    }
    return render(request, "armybuilder/armies/share.html", context)


@require_safe
def export(request: HttpRequest, id: str) -> HttpResponse:
    army = linked_army(id).roster.army
    return json_download(write_army(army), slugify(army.name) or "army")


def json_download(content: bytes, name: str) -> HttpResponse:
    return download(content, f"{name}.json", "application/json")


def download(content: bytes, filename: str, content_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(content, content_type=content_type, headers=headers)
