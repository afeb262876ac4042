"""Finding an army. Its link lets anybody read it, and only its owner change it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from armybuilder.models import Army, Snack, Unit
from armybuilder.players.identity import current_player
from armybuilder.rules.armies import army as rules
from armybuilder.rules.armies.roster import Roster, roster_of
from armybuilder.rules.armies.samples import all_samples
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.views.armies.revisions import compare_revisions, refuse_if_behind

View = Callable[..., HttpResponse]


class LinkedArmy(NamedTuple):
    """A stored army or a sample, as anybody with its link may read it."""

    id: str
    url: str
    roster: Roster


def linked_sample(slug: str) -> LinkedArmy:
    return LinkedArmy(slug, reverse("armies:sample", args=[slug]), roster_of(all_samples()[slug]))


def linked_stored(army: Army) -> LinkedArmy:
    return LinkedArmy(army.id, army.get_absolute_url(), roster_of(army.as_rules()))


def linked_army(id: str) -> LinkedArmy:
    """To be read in full, so with any allergen that has been learned since it was built."""
    if id in all_samples():
        army, url = all_samples()[id], reverse("armies:sample", args=[id])
    else:
        stored = get_object_or_404(Army, pk=id)
        army, url = contents_of(stored), stored.get_absolute_url()
    return LinkedArmy(id, url, roster_of(Snack.objects.army_with_known_allergens(army)))


def contents_of(army: Army) -> rules.Army:
    """An army that was deleted just before its units were read is not found, rather than empty."""
    contents = army.as_rules()
    if not contents.units:
        get_object_or_404(Army, pk=army.pk)
    return contents


def is_owner(request: HttpRequest, army: Army) -> bool:
    player = current_player(request)
    return player is not None and army.owner_id == player.pk


def owned_army(request: HttpRequest, id: str, *, lock: bool = False) -> Army:
    """With `lock`, it is read after any edit or deletion that is under way, and holds up others."""
    army = get_object_or_404(Army.objects.select_for_update() if lock else Army, pk=id)
    if not is_owner(request, army):
        raise PermissionDenied("Only its owner can change this army. Copy it to make it yours.")
    return army


def refusal(request: HttpRequest, error: ArmyError) -> HttpResponse:
    return render(request, "armybuilder/armies/refused.html", {"why": error}, status=422)


def refusing(view: View) -> View:
    """Make a view all or nothing, and turn an ArmyError into a page that says why."""

    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            with transaction.atomic():
                return view(request, **kwargs)
        except ArmyError as error:
            return refusal(request, error)

    return guarded


def owners_edit(view: View) -> View:
    """A POST by the owner. The view gets the army, and the unit if the route names one."""

    @require_POST
    @refusing
    @wraps(view)
    def edit(request: HttpRequest, id: str, **kwargs: Any) -> HttpResponse:
        army = owned_army(request, id, lock=True)
        compare_revisions(request, army)
        army.touch()
        if "unit" in kwargs:
            kwargs["unit"] = _unit_of(request, army, kwargs["unit"])
        return view(request, army, **kwargs)

    return edit


def _unit_of(request: HttpRequest, army: Army, pk: int) -> Unit:
    unit = army.units.filter(pk=pk).first()
    if unit is None:
        refuse_if_behind(request)
        raise Http404("This army has no such unit.")
    return unit
