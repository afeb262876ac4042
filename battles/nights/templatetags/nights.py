from typing import Any

from django import template

from armybuilder.models import Army
from battles.nights.armies import NightArmies
from battles.nights.models import Night

register = template.Library()


@register.inclusion_tag("nights/builder_shelf.html")
def night_shelf(army: Army) -> dict[str, Any]:
    """For the builder: the shelf of the night that this army is entered in, if there is one."""
    night = Night.objects.filter(entrant__army=army, is_over=False).first()
    return {"army": army, "night": night, "armies": night and NightArmies(night)}
