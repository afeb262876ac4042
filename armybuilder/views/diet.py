"""Saying one's diet, and recording what a pack says."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from armybuilder.forms.diet import DietForm, PackForm
from armybuilder.models import Snack
from armybuilder.players.identity import current_diet, current_player, ensure_player
from armybuilder.players.rate_limits import rate_limited
from armybuilder.snacks.links import army_being_built, snack_url
from armybuilder.snacks.pack_checks import save_check


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited("diets", per_minute=60)
@never_cache
def diet(request: HttpRequest) -> HttpResponse:
    saved, back = current_diet(request), _way_back(request)
    initial = {"allergies": sorted(saved.allergies), "wants_alcohol": saved.alcohol}
    form = DietForm(request.POST if request.method == "POST" else None, initial=initial)
    if not form.is_valid():
        return render(request, "armybuilder/snacks/diet.html", {"form": form, "back": back})
    with transaction.atomic():
        player = ensure_player(request)
        player.allergies = sorted(set(form.cleaned_data["allergies"]))
        player.wants_alcohol = form.cleaned_data["wants_alcohol"]
        player.save(update_fields=["allergies", "wants_alcohol"])
    messages.success(request, "Your diet is saved.")
    return redirect(back)


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited("saved snacks", per_minute=60)
def check_pack(request: HttpRequest, token: str) -> HttpResponse:
    player, army = current_player(request), army_being_built(request)
    snack = get_object_or_404(Snack.objects.visible_to(player), token=token)
    # Their copy may hold corrections, and allergens that the shared snack lacks.
    snack = (player and snack.copies.filter(owner=player).first()) or snack
    form = PackForm(request.POST if request.method == "POST" else None, snack.label)
    if not form.is_valid():
        context = {"army": army, "form": form, "snack": snack}
        return render(request, "armybuilder/snacks/check.html", context)
    contains, traces = form.cleaned_data["allergens"], form.cleaned_data["traces"]
    with transaction.atomic():
        snack = save_check(snack, ensure_player(request), contains, traces, army)
    messages.success(request, f"Your {snack} now has the pack's allergens.")
    return redirect(snack_url("detail", army, snack))


def _way_back(request: HttpRequest) -> str:
    path = request.GET.get("next", "")
    is_here = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return path if is_here and path.isprintable() else reverse("snacks:pantry")
