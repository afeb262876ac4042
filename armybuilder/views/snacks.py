"""One snack: its label, and the ways to type, correct or weigh it."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from msgspec.structs import replace

from armybuilder.forms.label.base import BLANK, LabelForm
from armybuilder.forms.label.photographed import as_typed, filled_in
from armybuilder.forms.label.styles import form_for, in_other_style
from armybuilder.forms.snacks import GuessForm, LabelBuildingForm, WeighForm, WeighNewForm
from armybuilder.models import Army, Snack
from armybuilder.players.identity import current_diet, current_player, ensure_player
from armybuilder.players.rate_limits import rate_limited
from armybuilder.rules.armies.labels import labels_in
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.barcodes import read_barcode
from armybuilder.rules.labels.corrections import corrected_label
from armybuilder.rules.labels.facts import allergen_text, facts_of, serving_text
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.typical_pieces import with_typical_piece
from armybuilder.rules.plain_text import one_line
from armybuilder.rules.rulesets.previews import EMPTY_ARMIES, weight_question
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.rules.wording import counted
from armybuilder.snacks.links import army_being_built, question_url, snack_url
from armybuilder.snacks.listing import listing_of
from armybuilder.snacks.photos.opening import UnreadablePhoto, as_base64_jpeg, open_photo
from armybuilder.snacks.photos.panels import panel_of
from armybuilder.snacks.typed import saved_from, snack_for
from armybuilder.tokens import new_token
from armybuilder.views.armies.collection import creates_armies

shows_a_form = require_http_methods(["GET", "HEAD", "POST"])
saves_a_snack = rate_limited("saved snacks", per_minute=60)


@require_safe
def detail(request: HttpRequest, token: str) -> HttpResponse:
    snack, army = _snack(request, token), army_being_built(request)
    context = {
        "army": army,
        "listing": listing_of(snack, army, current_diet(request)),
        "facts": facts_of(snack.label),
        "serving": serving_text(snack.label),
        "allergens": allergen_text(snack.label),
    }
    return render(request, "armybuilder/snacks/detail.html", context)


@shows_a_form
@saves_a_snack
def type_label(request: HttpRequest) -> HttpResponseBase:
    if saved := saved_from(request.POST, current_player(request)):
        return _label_page(request, saved.label)
    name, barcode = request.GET.get("name", ""), request.GET.get("barcode", "")
    return _label_page(request, replace(BLANK, name=one_line(name), barcode=read_barcode(barcode)))


@shows_a_form
@saves_a_snack
def correct(request: HttpRequest, token: str) -> HttpResponseBase:
    snack = _own_version(request, token)
    return _label_page(request, snack.label, snack)


@shows_a_form
@saves_a_snack
def weigh_new(request: HttpRequest) -> HttpResponse:
    form = WeighNewForm(_posted(request), initial={"name": one_line(request.GET.get("name", ""))})
    if not form.is_valid():
        return _form_page(
            request, army_being_built(request), form, "weigh", question="Weigh a snack"
        )
    label = form.label
    if saved := saved_from(request.POST, current_player(request)):  # It may have figures by now.
        weighed = ("name", "faction", "serving_g", "pieces_per_serving")
        label = replace(saved.label, **{name: getattr(label, name) for name in weighed})
    return _save(request, army_being_built(request), label)


@shows_a_form
@saves_a_snack
def weigh(request: HttpRequest, token: str) -> HttpResponse:
    snack, army = _own_version(request, token), army_being_built(request)
    if "typical" in request.POST:  # After a second tap, the snack has its estimate already.
        return _save(request, army, with_typical_piece(snack.label) or snack.label, snack)
    form, question = WeighForm(_posted(request), snack.label), weight_question(snack.label)
    if not form.is_valid():
        return _form_page(request, army, form, "weigh", snack, question=question)
    return _save(request, army, form.label, snack)


@require_POST
@saves_a_snack
def overrule(request: HttpRequest, token: str) -> HttpResponse:
    snack, army, form = (
        _own_version(request, token),
        army_being_built(request),
        GuessForm(request.POST),
    )
    if not form.is_valid():
        raise BadRequest("There is no such faction or maker.")
    if (label := form.applied_to(snack.label)) != snack.label:
        with transaction.atomic():
            snack = snack.copy_for(ensure_player(request), label)
    if request.headers.get("HX-Request"):
        context = {
            "army": army,
            "listing": listing_of(snack, army, current_diet(request)),
            "shows_guesses": True,
        }
        return render(request, "armybuilder/snacks/results.html#listing", context)
    return redirect(snack_url("detail", army, snack))


@require_POST
@creates_armies
def add_to_army(request: HttpRequest, token: str) -> HttpResponse:
    """Add the snack to the army being built, or start an army with it."""
    snack, army = _snack(request, token), army_being_built(request)
    if army is None:
        ruleset = request.POST.get("ruleset")
        empty = next((each for each in EMPTY_ARMIES if each.ruleset == ruleset), None)
        if empty is None:
            raise BadRequest("There is no such ruleset.")
        with transaction.atomic():
            army = Army.objects.create_from(empty, ensure_player(request))
    return _add_unit(request, army, snack)


@require_POST
def delete(request: HttpRequest, token: str) -> HttpResponse:
    own = Snack.objects.visible_to(current_player(request)).exclude(owner=None)
    snack = get_object_or_404(own, token=token)
    snack.delete()
    messages.success(request, f"Deleted your {snack}. Units built from it keep their label.")
    return redirect(army_being_built(request) or "snacks:pantry")


def _snack(request: HttpRequest, token: str) -> Snack:
    return get_object_or_404(Snack.objects.visible_to(current_player(request)), token=token)


def _posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def _own_version(request: HttpRequest, token: str) -> Snack:
    """The player's copy if they have one, since Back can lead to the original's address."""
    snack, player = _snack(request, token), current_player(request)
    return (snack.copies.filter(owner=player).first() if player else None) or snack


def label_form(request: HttpRequest, label: Label, army: Army | None) -> LabelForm:
    needed = ARMY_RULESETS[army.ruleset].needed_nutrients if army else {}
    typed_as = request.POST.get("switch_from")
    kind = form_for(typed_as or request.GET.get("style"), label)
    form = kind(_posted(request), label, needed=needed)
    return in_other_style(form) if typed_as else form


def _label_page(request: HttpRequest, label: Label, snack: Snack | None = None) -> HttpResponseBase:
    army = army_being_built(request)
    form = label_form(request, label, army)
    if "photo" in request.FILES:
        return _page_from_photo(request, army, form, snack)
    if not form.is_valid():
        return _form_page(request, army, form, "label_form", snack)
    return _save(request, army, form.label, snack)


@rate_limited("photos", per_minute=30)
def _page_from_photo(
    request: HttpRequest, army: Army | None, form: LabelForm, snack: Snack | None
) -> HttpResponse:
    try:
        reading, picture = panel_of(open_photo(request.FILES.get("photo")))
    except UnreadablePhoto as error:
        return _form_page(request, army, as_typed(form), "label_form", snack, failure=str(error))
    form = filled_in(form, reading, as_base64_jpeg(picture))
    return _form_page(request, army, form, "label_form", snack, reading=reading)


def _form_page(
    request: HttpRequest,
    army: Army | None,
    form: LabelBuildingForm,
    template: str,
    snack: Snack | None = None,
    **extra: object,
) -> HttpResponse:
    context = {
        "army": army,
        "form": form,
        "snack": snack,
        **extra,
        "draft": request.POST.get("draft") or new_token(),
        "is_in_army": army and snack and _has_units_of(army, snack.label),
    }
    return render(request, f"armybuilder/snacks/{template}.html", context)


def _has_units_of(army: Army, label: Label) -> bool:
    return any(corrected_label(each, label, label) for each in labels_in(army.as_rules()))


@transaction.atomic
def _save(
    request: HttpRequest, army: Army | None, label: Label, snack: Snack | None = None
) -> HttpResponse:
    """Keep the label as the player's own. The army's units of it take it, or else one is added."""
    player = ensure_player(request)
    snack = snack or snack_for(request.POST, player, label)
    before, was_stored = snack.label, snack.pk is not None
    snack = snack.copy_for(player, label)
    if army is None:
        return redirect(snack)
    try:
        corrected = army.relabel(before, snack.label) if was_stored else 0
    except ArmyError as error:
        messages.error(request, f"{snack} is in your pantry, but the army is unchanged. {error}")
        return redirect(snack)
    if not corrected:
        return _add_unit(request, army, snack)
    messages.success(request, f"Saved {snack}, and updated {counted(corrected, 'unit')} of it.")
    return redirect(army)


def _add_unit(request: HttpRequest, army: Army, snack: Snack) -> HttpResponse:
    if url := question_url(snack, army):
        return redirect(url)
    try:
        army.add_unit(snack.label)
    except ArmyError as error:
        messages.error(request, f"{snack} is in your pantry, but was not added. {error}")
    return redirect(army)
