"""The builder's edits. Each saves at once, and answers with just what changed."""

from django.db.models import Prefetch, prefetch_related_objects
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods
from msgspec.structs import replace

from armybuilder.forms.armies import MeasureForm, PackForm, SquadForm, validated
from armybuilder.forms.army_settings import ArmyForm
from armybuilder.forms.edits import merged_edits, shown_in
from armybuilder.models import Army, Snack, Unit
from armybuilder.players.identity import current_player
from armybuilder.rules.armies import army as rules
from armybuilder.rules.armies.packs import with_pack
from armybuilder.rules.armies.units import loose_squads, with_labels, with_squads
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.views.armies.access import owned_army, owners_edit, refusal
from armybuilder.views.armies.builder_page import SquadControls, newer_labels
from armybuilder.views.armies.changes import Changes, changes_response
from armybuilder.views.armies.revisions import refuse_if_behind
from armybuilder.views.snacks import label_form


@owners_edit
def edit_army(request: HttpRequest, army: Army) -> HttpResponse:
    stored, shown = ArmyForm(army=army), shown_in(request.POST)
    is_new_limit = request.POST.get("limit") != shown.get("limit")
    if is_new_limit and shown.get("costing") not in (None, stored.initial["costing"]):
        refuse_if_behind(request)  # It was typed in another unit.
    form = validated(ArmyForm(merged_edits(stored.shown, request.POST), army=army))
    before = _what_cards_show(army)
    # Saving and answering both read them.
    prefetch_related_objects([army], Prefetch("units", Unit.objects.filter(removed=None)))
    form.save()
    repriced = _what_cards_show(army) != before
    rechecked = not repriced and not {"faction", "format"}.isdisjoint(form.changed_data)
    return changes_response(
        request, army, Changes(repriced=repriced, rechecked=rechecked, terms=True)
    )


def _what_cards_show(army: Army) -> tuple[object, ...]:
    return army.unique_faction, army.grams_per_die, army.costing, army.currency


@owners_edit
def add_unit(request: HttpRequest, army: Army) -> HttpResponse:
    token = request.POST.get("snack", "")
    snacks = Snack.objects.visible_to(current_player(request))
    snack = snacks.filter(token=token).first() if token.isprintable() else None
    if snack is None:
        raise ArmyError("That snack is no longer in the pantry.")
    currency = army.currency
    unit = army.add_unit(snack.label)
    changes = Changes(placed=unit, terms=army.currency != currency, say=f"Added {unit}.")
    return changes_response(request, army, changes)


@owners_edit
def edit_squad(request: HttpRequest, army: Army, unit: Unit, part: int) -> HttpResponse:
    current, settings = unit.as_rules(), army.as_rules(())
    snacks = [squad.label.name for squad in current.squads]
    if unit.removed or snacks[part : part + 1] != shown_in(request.POST).getlist("snack"):
        refuse_if_behind(request)
    before = _squad(unit, part)
    stored = SquadControls(before, settings, current.name).shown
    form = validated(SquadForm(merged_edits(stored, request.POST, ticks="rules")))
    after = form.applied_to(before, settings)
    _set_squad(unit, part, after, name=form.new_name())
    # Another faction offers other rules, so the controls change with the label.
    changes = Changes(figures=[unit]) if after.label == before.label else Changes(redrawn=[unit])
    return changes_response(request, army, changes)


@owners_edit
def measure_squad(request: HttpRequest, army: Army, unit: Unit, part: int) -> HttpResponse:
    refuse_if_behind(request)
    squad = _squad(unit, part)
    label = validated(MeasureForm(request.POST, label=squad.label)).measured()
    _set_squad(unit, part, replace(squad, snack=label))
    return changes_response(request, army, Changes(redrawn=[unit]))


@owners_edit
def price_squad(request: HttpRequest, army: Army, unit: Unit, part: int) -> HttpResponse:
    refuse_if_behind(request)
    pack, before = validated(PackForm(request.POST)).cleaned_data, army.as_rules()
    priced = with_pack(before, _squad(unit, part).label, pack["pack_g"], pack["pack_price"])
    others = {*army.save_prices(priced)} - {unit}
    repriced = bool(others) or priced.currency != before.currency
    return changes_response(request, army, Changes(redrawn=[unit], repriced=repriced, terms=True))


@require_http_methods(["GET", "HEAD", "POST"])
def correct_label(request: HttpRequest, id: str, unit: int, part: int) -> HttpResponse:
    army = owned_army(request, id)
    squad = _squad(get_object_or_404(army.units, pk=unit), part)
    (label,) = Snack.objects.with_known_allergens([squad.label])
    form = label_form(request, label, army)
    if not form.is_valid():
        context = {"army": army, "form": form, "label": label}
        return render(request, "armybuilder/armies/label_form.html", context)
    try:
        army.relabel(label, form.label)
    except ArmyError as error:
        return refusal(request, error)
    return redirect(f"{army.get_absolute_url()}#unit-{unit}")


@owners_edit
def update_labels(request: HttpRequest, army: Army, unit: Unit) -> HttpResponse:
    current = unit.as_rules()
    unit.become(with_labels(current, newer_labels([current])[0]))
    return changes_response(
        request, army, Changes(redrawn=[unit], say=f"{unit} has the newer label.")
    )


@owners_edit
def move_unit(request: HttpRequest, army: Army, unit: Unit) -> HttpResponse:
    earlier = request.POST.get("way") == "earlier"
    other = unit.neighbour(earlier=earlier)
    if other is None:
        return changes_response(
            request, army, Changes(say=f"{unit} is {'first' if earlier else 'last'}.")
        )
    unit.move_past(other)
    place = f"{'beforebegin' if earlier else 'afterend'}:#unit-{other.pk}"
    return changes_response(request, army, Changes(dropped=[unit.pk], placed=unit, place=place))


@owners_edit
def duplicate_unit(request: HttpRequest, army: Army, unit: Unit) -> HttpResponse:
    copy = army.insert_unit(unit.as_rules(), after=unit)
    place = f"afterend:#unit-{unit.pk}"
    return changes_response(
        request, army, Changes(placed=copy, place=place, say=f"Duplicated {unit}.")
    )


@owners_edit
def remove_unit(request: HttpRequest, army: Army, unit: Unit) -> HttpResponse:
    unit.remove()
    return changes_response(request, army, Changes(removed=unit))


@owners_edit
def restore_unit(request: HttpRequest, army: Army, unit: Unit) -> HttpResponse:
    army.restore_unit(unit)
    return changes_response(request, army, Changes(redrawn=[unit]))


@owners_edit
def join_unit(request: HttpRequest, army: Army, unit: Unit) -> HttpResponse:
    """Make this unit a part of the one before it."""
    refuse_if_behind(request)
    vehicle = unit.neighbour(earlier=True)
    if why := ARMY_RULESETS[army.ruleset].why_no_vehicles:
        raise ArmyError(f"{why}.")
    if vehicle is None or unit.removed:
        raise ArmyError("There is no unit before this one to join.")
    before, dropped = vehicle.as_rules(), unit.pk
    vehicle.become(with_squads(before, loose_squads(before) + loose_squads(unit.as_rules())))
    unit.delete()
    return changes_response(
        request, army, Changes(dropped=[dropped], redrawn=[vehicle], say=f"Built {vehicle}.")
    )


@owners_edit
def lead_with_part(request: HttpRequest, army: Army, unit: Unit, part: int) -> HttpResponse:
    refuse_if_behind(request)
    lead, rest = _take_part(unit, part)
    unit.become(with_squads(unit.as_rules(), [lead, *rest]))
    return changes_response(request, army, Changes(redrawn=[unit]))


@owners_edit
def detach_part(request: HttpRequest, army: Army, unit: Unit, part: int) -> HttpResponse:
    refuse_if_behind(request)
    squad, rest = _take_part(unit, part)
    if not rest:
        raise ArmyError(f"{unit} is not a vehicle.")
    unit.become(with_squads(unit.as_rules(), rest))
    detached = army.insert_unit(squad, after=unit)
    place = f"afterend:#unit-{unit.pk}"
    return changes_response(request, army, Changes(redrawn=[unit], placed=detached, place=place))


def _take_part(unit: Unit, part: int) -> tuple[rules.Unit, list[rules.Unit]]:
    squads = loose_squads(unit.as_rules())
    if part >= len(squads):
        raise Http404("This unit has no such part.")
    return squads.pop(part), squads


def _squad(unit: Unit, part: int) -> rules.Unit:
    return _take_part(unit, part)[0]


def _set_squad(unit: Unit, part: int, squad: rules.Unit, name: str | None = None) -> None:
    squads = loose_squads(unit.as_rules())
    squads[part] = squad
    changed = with_squads(unit.as_rules(), squads)
    unit.become(changed if name is None else replace(changed, name=name))
