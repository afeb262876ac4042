"""Why a hinted action is a good one, where its odds alone do not say."""

from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.games.lite.actions import Action, Attack, Cast, Hold, Ready, TakeSpice, UseSpice
from battles.games.lite.spell_summaries import SUMMARIES


def reason(action: Action) -> str:
    match action:
        case Ready():
            return "Your army is lined up well enough as it is."
        case TakeSpice():
            return "The spices are about as good as each other, so take the one that you like."
        case UseSpice():
            return "A big attack is coming, which is when a spice counts most."
        case Attack():
            return "This looks like the best target in that squad's range."
        case Cast(spell=spell):
            return f"{SPELLS[spell].name}: {SUMMARIES[spell]}"
        case Hold():
            return "Nothing that this squad can still do looks better than staying put."
    return ""
