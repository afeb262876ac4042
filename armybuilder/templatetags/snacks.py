"""What lets any page include the pantry panel with nothing but `army` in its context."""

from django import template

from armybuilder import shelf
from armybuilder.models import Army, Snack
from armybuilder.rules.catalogue import FACTIONS
from armybuilder.rules.makers import MAKERS

register = template.Library()


@register.simple_tag(takes_context=True)
def current_shelf(context: template.RequestContext) -> shelf.Shelf:
    return context.get("shelf") or shelf.Shelf(context.request, context.get("army"))


@register.simple_tag(takes_context=True)
def snack_url(context: template.Context, name: str, snack: Snack | None = None) -> str:
    army: Army | None = context.get("army")
    return shelf.snack_url(name, army, snack)


@register.simple_tag
def guess_choices() -> dict[str, object]:
    return {"factions": FACTIONS.values(), "makers": MAKERS.items()}
