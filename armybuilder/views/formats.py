"""Formats: reading one, making one, and holding an army up to one."""

from typing import NamedTuple

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armybuilder.forms.army_picker import PlayableArmies
from armybuilder.forms.formats import FormatForm
from armybuilder.models import Army
from armybuilder.players.identity import current_player
from armybuilder.rules.armies.format_codes import code_of, read_format
from armybuilder.rules.armies.format_words import summary_of, terms_of
from armybuilder.rules.armies.formats import (
    Format,
    built_in_formats,
    format_of,
    has_format,
    in_format,
)
from armybuilder.rules.armies.packs import switched_to
from armybuilder.rules.armies.roster import Roster, roster_of
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.views.armies.access import owners_edit


class Candidate(NamedTuple):
    """One of the player's armies, as it would stand in a format."""

    stored: Army
    roster: Roster
    has_it: bool


def format_url(format: Format) -> str:
    return reverse("formats:detail", args=[format.ruleset, code_of(format)])


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    mine = Army.objects.of(current_player(request)).exclude(format_name="").prefetch_related(None)
    used = dict.fromkeys(format_of(army.as_rules(())) for army in mine)
    games = []
    for game in ARMY_RULESETS.values():
        own = (format for format in used if format.ruleset == game.id)
        formats = [*built_in_formats(game.id).values(), *own]
        games.append((game, [(each, format_url(each), summary_of(each)) for each in formats]))
    return render(request, "armybuilder/formats/index.html", {"games": games})


@require_safe
@never_cache
def detail(request: HttpRequest, ruleset: str, code: str) -> HttpResponse:
    format = _format_or_404(ruleset, code)
    page = Army.objects.page_of(current_player(request), request.GET.get("page"), ruleset=ruleset)
    armies = [(stored, stored.as_rules()) for stored in page]
    context = {
        "format": format,
        "code": code_of(format),
        "path": format_url(format),
        "ruleset": ARMY_RULESETS[ruleset],
        "terms": terms_of(format),
        "page": page,
        "candidates": [
            Candidate(stored, roster_of(in_format(army, format)), has_format(army, format))
            for stored, army in armies
        ],
    }
    return render(request, "armybuilder/formats/detail.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def make(request: HttpRequest, ruleset: str, code: str) -> HttpResponse:
    """Starts from the format in the address. Choosing a costing asks for its limit field."""
    data = request.POST if request.method == "POST" else None
    costing = (data or request.GET).get("costing", "")
    form = FormatForm(data, start=_format_or_404(ruleset, code), costing=costing)
    if form.is_valid():
        return redirect(format_url(form.format()))
    context = {"form": form, "ruleset": ARMY_RULESETS[ruleset]}
    return render(request, "armybuilder/formats/make.html", context)


@require_safe
@never_cache
def breaches(request: HttpRequest, ruleset: str, code: str) -> HttpResponse:
    """Of the army just chosen in a set-up form, whose field has its seat's prefix."""
    format = _format_or_404(ruleset, code)
    key = next((key for name, key in request.GET.dict().items() if name.endswith("army")), "")
    armies = PlayableArmies(format.ruleset, current_player(request), format)
    return render(
        request, "armybuilder/armies/picker.html#breaches", {"breaches": armies.breaches(key)}
    )


@owners_edit
def adopt(request: HttpRequest, army: Army) -> HttpResponse:
    before = army.as_rules()
    format = read_format(request.POST.get("format", ""), before.ruleset)
    army.save_settings(switched_to(before, format))
    messages.success(request, f"{army} now has the {format.title} format.")
    return redirect(army)


def _format_or_404(ruleset: str, code: str) -> Format:
    if ruleset not in ARMY_RULESETS:
        raise Http404("There is no such ruleset.")
    try:
        return read_format(code, ARMY_RULESETS[ruleset].id)
    except ArmyError as error:
        raise Http404(str(error)) from error
