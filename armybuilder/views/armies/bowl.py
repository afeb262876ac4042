"""Building from what is on the table: "Fill my army" and "Split the bowl"."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from armybuilder.forms.bowl import BowlForm
from armybuilder.models import Army
from armybuilder.players.identity import ensure_player
from armybuilder.rules.armies import army as rules
from armybuilder.rules.armies.cards import cards_of
from armybuilder.rules.armies.filling_losses import what_is_lost
from armybuilder.rules.armies.roster import roster_of
from armybuilder.views.armies.access import contents_of, owned_army, refusing
from armybuilder.views.armies.collection import creates_armies


@require_http_methods(["GET", "HEAD", "POST"])
@creates_armies
def bowl(request: HttpRequest, id: str) -> HttpResponse:
    """Shows what the amounts would make, and saves it only when asked to."""
    army = owned_army(request, id)
    form = BowlForm(request.POST or None, army=contents_of(army))
    made = form.cleaned_data["armies"] if form.is_valid() else []
    saving = bool(made) and "save" in request.POST
    if saving and form.is_as_previewed:
        return _save(request, army=army, made=made)
    context = {
        "army": army,
        "form": form,
        "previews": [(roster, cards_of(roster)) for roster in map(roster_of, made)],
        "losses": what_is_lost(form.army, made) if made else [],
        "not_saved": saving,
    }
    return render(request, "armybuilder/armies/bowl.html", context)


@refusing
def _save(request: HttpRequest, army: Army, made: list[rules.Army]) -> HttpResponse:
    if len(made) == 1:
        army.touch()
        army.replace_units(made[0].units)
        return redirect(army)
    player = ensure_player(request)
    for half in reversed(made):
        Army.objects.create_from(half, player)
    messages.success(request, f"Saved {made[0].title} and {made[1].title}.")
    return redirect("armies:list")
