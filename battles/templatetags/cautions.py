from django import template

from battles.engine.events import Meal
from battles.table.cautions import Cautions

register = template.Library()


@register.filter
def caution(meal: Meal, cautions: Cautions) -> str:
    return cautions.of(meal)
