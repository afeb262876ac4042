from typing import Any

from django import template

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.format_words import PARRY
from armybuilder.rules.missions import MISSIONS
from battles.boards import BOARDS

register = template.Library()


@register.inclusion_tag("rulebook/club_on_paper.html")
def club_rules(army: Army) -> dict[str, Any]:
    return BOARDS[army.ruleset].rulebook() | {
        "game": army.ruleset,
        "parry": PARRY[army.ruleset] if army.has_parry else "",
        "mission": MISSIONS[army.house_rules.mission],
        "has_spices": army.house_rules.spices,
    }
