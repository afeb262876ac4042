from django import template

from battles.cautions import Cautions
from battles.engine.events import Meal

register = template.Library()


@register.filter
def caution(meal: Meal, cautions: Cautions) -> str:
    return cautions.of(meal)
