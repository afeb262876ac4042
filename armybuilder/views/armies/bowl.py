"""Building from what is on the table: "Fill my army" and "Split the bowl"."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from armybuilder.forms.bowl import BowlForm
from armybuilder.models import Army
from armybuilder.rules.cards import cards_of
from armybuilder.rules.roster import roster_of
from armybuilder.views.armies.access import owned_army
from armybuilder.views.armies.collection import creates_armies


@require_http_methods(["GET", "HEAD", "POST"])
@creates_armies
def bowl(request: HttpRequest, id: str) -> HttpResponse:
    """Shows what the amounts would make, and saves it only when asked to."""
    army = owned_army(request, id)
    form = BowlForm(request.POST or None, army=army.as_rules())
    made = form.cleaned_data["armies"] if form.is_valid() else []
    if made and "save" in request.POST:
        with transaction.atomic():
            if len(made) == 1:
                army.touch()
                army.replace_units(made[0].units)
                return redirect(army)
            for half in reversed(made):
                Army.objects.create_from(half, army.owner)
        messages.success(request, f"Saved {made[0].title} and {made[1].title}.")
        return redirect("armies:list")
    previews = [(roster, cards_of(roster)) for roster in map(roster_of, made)]
    context = {"army": army, "form": form, "previews": previews}
    return render(request, "armybuilder/armies/bowl.html", context)
