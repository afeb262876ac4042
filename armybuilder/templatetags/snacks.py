"""What lets any page include the pantry panel, or warn its reader about a snack."""

from collections.abc import Iterable

from django import template
from django.utils.html import format_html

from armybuilder.models import Army, Snack
from armybuilder.players.identity import current_diet
from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import MAKERS
from armybuilder.rules.labels.typical_pieces import with_typical_piece
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS
from armybuilder.rules.wording import number
from armybuilder.snacks import links
from armybuilder.snacks.listing import AllergenLine
from armybuilder.snacks.pantry_panel import PantryPanel

register = template.Library()


@register.simple_tag(takes_context=True)
def pantry_panel(context: template.RequestContext) -> PantryPanel:
    return context.get("panel") or PantryPanel(context.request, context.get("army"))


@register.simple_tag(takes_context=True)
def snack_url(context: template.Context, name: str, snack: Snack | None = None) -> str:
    army: Army | None = context.get("army")
    return links.snack_url(name, army, snack)


@register.simple_tag
def typical_grams(label: Label) -> str:
    """The weight of a piece that the label has as an estimate, or could be offered as one."""
    estimate = label if label.estimated else with_typical_piece(label)
    return f"{number(round(float(estimate.piece_grams or 0), 1))} g" if estimate else ""


@register.simple_tag
def guess_choices() -> dict[str, object]:
    return {"factions": FACTIONS.values(), "makers": MAKERS.items()}


@register.simple_tag(takes_context=True)
def caution(context: template.RequestContext, labels: Label | Iterable[Label]) -> str:
    """The reader's own warning, if there is one. It is left off paper, which others see."""
    allergens = allergens_of(labels) if isinstance(labels, Label) else allergens_of(*labels)
    text = current_diet(context.request).caution(allergens)
    markup = '<p class="notice error small screen-only"><b>For your diet:</b> {}.</p>'
    return format_html(markup, text) if text else ""


@register.simple_tag(takes_context=True)
def allergen_line(context: template.RequestContext, label: Label) -> AllergenLine:
    return AllergenLine.of(label, current_diet(context.request))
