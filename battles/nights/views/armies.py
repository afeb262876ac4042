"""A night's shelf, its shopping, dealing the bowl, and everybody's rosters."""

from random import Random

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from armybuilder.forms.snacks import SearchForm
from armybuilder.models import Army, Snack
from armybuilder.players.identity import ensure_player
from armybuilder.rules.armies.formats import in_format
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.labels.prices import money
from armybuilder.rules.rulesets.previews import need_of
from armybuilder.rules.rulesets.registry import costing_of
from armybuilder.views.armies.access import LinkedArmy, owners_edit
from armybuilder.views.armies.changes import Changes, changes_response
from armybuilder.views.armies.collection import creates_armies
from armybuilder.views.armies.showing import sheet_context
from battles.nights.armies import ArmyList, NightArmies, deal, stock
from battles.nights.forms import BowlForm, OwnArmyForm, ShoppingForm
from battles.nights.models import Night, ShelfSnack
from battles.nights.pages import NightPage
from battles.nights.rules.limits import NightError
from battles.nights.rules.shelf import on_shelf
from battles.nights.views.access import at_night, organisers, own_entrant
from battles.nights.views.night import form_page, posted, shows_form

SNACKS_OFFERED = 12


@shows_form
@organisers
def shelf(request: HttpRequest, night: Night) -> HttpResponse:
    snacks = Snack.objects.listed_for(night.organiser)
    if request.method == "POST":
        token = request.POST.get("snack", "")
        if not token.isprintable() or not (snack := snacks.filter(token=token).first()):
            raise NightError("That snack is no longer in the pantry.")
        stock(night, snack.label)
    return _shelf_page(request, night)


@require_POST
@organisers
def unshelve(request: HttpRequest, night: Night, snack_id: int) -> HttpResponse:
    with transaction.atomic():
        night.lock()
        night.shelf.filter(pk=snack_id).delete()
    return _shelf_page(request, night)


def _shelf_page(request: HttpRequest, night: Night) -> HttpResponse:
    armies, search = NightArmies(night), SearchForm(request.POST or request.GET, night.diet)
    snacks = Snack.objects.listed_for(night.organiser)
    found = search.narrow(snacks, snacks.understand(search.query), None)[:SNACKS_OFFERED]
    offers = [
        {
            "snack": snack,
            "line": armies.line_for(snack.pk, snack.label),
            "is_lacking": need_of(snack.label, armies.empty),
            "is_shelved": on_shelf(snack.label, armies.labels),
        }
        for snack in found
    ]
    page = NightPage(night, night.organiser)
    context = {"night": night, "page": page, "armies": armies, "search": search, "offers": offers}
    return render(request, "nights/shelf.html", context)


@shows_form
@organisers
def shopping(request: HttpRequest, night: Night) -> HttpResponse:
    armies = NightArmies(night)
    form = ShoppingForm(posted(request), armies)
    if form.is_valid():
        with transaction.atomic():
            night.lock()
            form.save()
        return redirect(f"{request.path}#list")
    plan, empty, rounds = armies.plan, armies.empty, armies.rounds_to_shop_for
    over = plan.price - night.budget if night.budget is not None else None
    context = {
        "night": night,
        "armies": armies,
        "lines": [
            (each, each.pieces // rounds, armies.line_for(0, each.label)) for each in plan.purchases
        ],
        "currency": empty.currency,
        "total": money(plan.price, empty.currency),
        "balance": None if over is None else money(abs(over), empty.currency),
        "is_over": (over or 0) > 0,
        "army_cost": plan.cost and costing_of(empty).with_unit(plan.cost),
        "full_price": plan.full_price and money(plan.full_price, empty.currency),
    }
    return form_page(request, "shopping", form, **context)


@shows_form
@organisers
def lists(request: HttpRequest, night: Night) -> HttpResponse:
    armies = NightArmies(night)
    form = BowlForm(posted(request), armies)
    if form.is_valid():
        try:
            deal(night, form.bowl(), Random())
        except NightError as error:
            form.add_error(None, str(error))
        else:
            return redirect(f"{request.path}#lists")
    return form_page(request, "lists", form, night=night, armies=armies)


@require_safe
@organisers
def rosters(request: HttpRequest, night: Night) -> HttpResponse:
    return _paper(request, night, NightArmies(night).lists)


@require_safe
@at_night
def my_roster(request: HttpRequest, night: Night) -> HttpResponse:
    return _paper(request, night, NightArmies(night).lists_of([own_entrant(request, night)]))


def _paper(request: HttpRequest, night: Night, lists: list[ArmyList]) -> HttpResponse:
    one_sheet, sheets = request.GET.get("layout") != "cards", []
    for each in lists:
        title = each.army.title
        name = title if title.startswith(each.entrant.name) else f"{each.entrant}: {title}"
        roster = roster_of(replace(in_format(each.army, each.armies.format), name=name))
        sheet = sheet_context(LinkedArmy("", night.get_absolute_url(), roster), one_sheet=one_sheet)
        sheets.append(render_to_string("armybuilder/armies/paper.html#sheet", sheet, request))
    context = {"night": night, "sheets": sheets, "one_sheet": one_sheet}
    return render(request, "nights/rosters.html", context)


@shows_form
@creates_armies
@at_night
def my_army(request: HttpRequest, night: Night) -> HttpResponse:
    """Choose one, or start one in the builder, which then offers the night's shelf."""
    me, armies = own_entrant(request, night), NightArmies(night)
    form = OwnArmyForm(posted(request), armies, me)
    if not form.is_valid():
        return form_page(request, "my_army", form, night=night, armies=armies)
    is_new = "build" in request.POST
    with transaction.atomic():
        player = ensure_player(request)
        night.lock()
        new = replace(armies.empty, name=f"{me}'s army")
        army = Army.objects.create_from(new, player) if is_new else form.army_for(player)
        night.entrant_set.filter(pk=me.pk).update(army=army)
    if army and is_new:
        return redirect(army)
    if night.round:
        messages.success(request, "That is your army from the next round on.")
    return redirect(night)


@owners_edit
def take_from_shelf(request: HttpRequest, army: Army, snack_id: int) -> HttpResponse:
    shelved = ShelfSnack.objects.filter(night__in=army.entries.values("night"))
    unit = army.add_unit(get_object_or_404(shelved, pk=snack_id).label)
    return changes_response(request, army, Changes(placed=unit, say=f"Added {unit}."))
