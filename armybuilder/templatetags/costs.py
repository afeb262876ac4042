from typing import Any

from django import template

from armybuilder.rules.armies.shopping import Purchase
from armybuilder.rules.rulesets.costing import Costing

register = template.Library()


@register.filter
def in_costing(amount: float, costing: Costing[Any]) -> str:
    """Rounded to the costing's unit: "47 g", "$1.20"."""
    return costing.with_unit(round(amount))


@register.filter
def to_buy(purchase: Purchase, currency: str) -> str:
    return purchase.to_buy(currency)
