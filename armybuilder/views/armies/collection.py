"""A player's armies as a whole: listing, starting, copying, importing and backing up."""

from django.contrib import messages
from django.core.paginator import Page
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from armybuilder.forms.armies import ImportForm, NewArmyForm, validated
from armybuilder.forms.army_picker import choices_of
from armybuilder.models import Army, armies_as_data
from armybuilder.players.identity import current_diet, current_player, ensure_player
from armybuilder.players.rate_limits import rate_limited
from armybuilder.rules.armies.army import DEFAULT_RULESET
from armybuilder.rules.armies.backups import backup_files, zipped
from armybuilder.rules.armies.conversion import convert, other_ruleset
from armybuilder.rules.armies.format_codes import read_format
from armybuilder.rules.armies.formats import format_of
from armybuilder.rules.armies.samples import offered_samples
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.rules.wording import counted
from armybuilder.views.armies.access import (
    LinkedArmy,
    linked_army,
    linked_sample,
    linked_stored,
    owners_edit,
    refusing,
)
from armybuilder.views.armies.showing import download, json_download

creates_armies = rate_limited("new armies", per_minute=60)


@require_safe
def army_list(request: HttpRequest) -> HttpResponse:
    return _list_page(request, ImportForm())


def _list_page(request: HttpRequest, form: ImportForm) -> HttpResponse:
    page = _page_asked_for(request)
    context = {
        "page": page,
        "named": request.GET.get("q", "").strip(),
        "mine": [linked_stored(army) for army in page],
        "samples": _samples_by_format(request),
        "rulesets": ARMY_RULESETS.values(),
        "form": form,
    }
    return render(
        request, "armybuilder/armies/list.html", context, status=422 if form.errors else 200
    )


def _samples_by_format(request: HttpRequest) -> dict[str, list[LinkedArmy]]:
    groups: dict[str, list[LinkedArmy]] = {}
    for slug, army in offered_samples(current_diet(request)).items():
        groups.setdefault(format_of(army).title, []).append(linked_sample(slug))
    return groups


@require_safe
@refusing
def picker_page(request: HttpRequest) -> HttpResponse:
    """More of the player's armies, for the list that a battle is set up from."""
    ruleset = request.GET.get("ruleset", DEFAULT_RULESET)
    if ruleset not in ARMY_RULESETS:
        raise Http404("There is no such ruleset.")
    page, code = _page_asked_for(request, ruleset), request.GET.get("format")
    format = read_format(code, ARMY_RULESETS[ruleset].id) if code else None
    context = {
        "page": page,
        "ruleset": ruleset,
        "query": request.GET,
        "found": choices_of({army.id: army.as_rules() for army in page}, format),
    }
    return render(request, "armybuilder/armies/picker.html#pages", context)


def _page_asked_for(request: HttpRequest, ruleset: str = "") -> "Page[Army]":
    number, named = request.GET.get("page"), request.GET.get("q", "")
    return Army.objects.page_of(current_player(request), number, named=named, ruleset=ruleset)


@require_POST
@creates_armies
@refusing
def new_army(request: HttpRequest) -> HttpResponse:
    army = validated(NewArmyForm(request.POST)).empty_army()
    return redirect(Army.objects.create_from(army, ensure_player(request)))


@require_POST
@creates_armies
@refusing
def copy_army(request: HttpRequest, id: str) -> HttpResponse:
    copy = Army.objects.create_from(linked_army(id).roster.army, ensure_player(request))
    messages.success(request, "This copy is yours to change.")
    return redirect(copy)


@require_POST
@creates_armies
@refusing
def convert_army(request: HttpRequest, id: str) -> HttpResponse:
    original = linked_army(id).roster.army
    copy = Army.objects.create_from(convert(original), ensure_player(request))
    ruleset = other_ruleset(original).name
    messages.success(
        request, f"The same snacks, regrouped for {ruleset}. The original is unchanged."
    )
    return redirect(copy)


@owners_edit
def delete_army(request: HttpRequest, army: Army) -> HttpResponse:
    messages.success(request, f"Deleted {army}.")
    army.delete()
    return redirect("armies:list")


@require_POST
@creates_armies
def import_armies(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        return _list_page(request, form)
    found = form.cleaned_data["file"]
    with transaction.atomic():
        player = ensure_player(request)
        if not isinstance(found, list):
            return redirect(Army.objects.create_from(found, player))
        restored = Army.objects.restore(found, player)
    kept = f" You already had {len(found) - restored:,}." if restored < len(found) else ""
    messages.success(request, f"Restored {counted(restored, 'army', 'armies')}.{kept}")
    return redirect("armies:list")


@require_safe
def backup(request: HttpRequest) -> HttpResponse:
    files = backup_files(armies_as_data(current_player(request)))
    name = f"warmunchies-armies-{timezone.localdate()}"
    if len(files) == 1:
        return json_download(files[0], name)
    return download(zipped(files, name), f"{name}.zip", "application/zip")
