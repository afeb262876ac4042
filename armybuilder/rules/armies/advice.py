"""Brief advice on an army: which units can hurt nothing, and what it lacks for its mission."""

from typing import Any

from armybuilder.rules.armies.roster import Roster
from armybuilder.rules.missions import MISSIONS, REACH
from armybuilder.rules.rulesets.lite.points import POINTS as LITE_POINTS
from armybuilder.rules.rulesets.warmunchies.points import POINTS as WARMUNCHIES_POINTS
from armybuilder.rules.rulesets.worth import Points
from armybuilder.rules.wording import counted

_MODELS: dict[str, Points[Any]] = {"warmunchies": WARMUNCHIES_POINTS, "lite": LITE_POINTS}
_SITES = 3
_LEAST_CHIEF = 1 / 8  # Of the army's worth.


def advice_for(roster: Roster) -> list[str]:
    """Nothing here makes an army illegal. Its mission is judged once it is half built."""
    model = _MODELS[roster.army.ruleset]
    units = [unit for unit in roster.units if unit.priced and unit.can_fight]
    harmless = {unit.name: why for unit in units if (why := model.why_harmless(unit))}
    advice = [f"{name} cannot hurt anything: {why}." for name, why in harmless.items()]
    if units and roster.cost >= roster.spare and (lack := _lack(roster, model, units)):
        advice.append(f"For {MISSIONS[roster.army.house_rules.mission].name}, {lack}")
    return advice


def _lack(roster: Roster, model: Points[Any], units: list[Any]) -> str:
    match roster.army.house_rules.mission:
        case "hold" if len(units) <= _SITES:
            return (
                f"bring more units: each of the {_SITES} pots goes to whoever has more within "
                f"{REACH}″, and you have {counted(len(units), 'unit')}."
            )
        case "raid" if (fast := sum(not model.is_slow(u) for u in units)) < _SITES:
            return f"bring {_SITES} units fast enough to carry sprinkles home. You have {fast}."
        case "chief":
            worths = [model.exact_cost(unit) for unit in units]
            if max(worths) < _LEAST_CHIEF * sum(worths):
                return "bring one bigger unit to lead. Any of these is quickly eaten."
    return ""
