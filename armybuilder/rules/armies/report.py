"""A priced army as data, which `roster --json` prints and the JSON API sends."""

from typing import Any

from armybuilder.rules.armies.roster import Roster


def report_of(roster: Roster) -> dict[str, Any]:
    stats = roster.ruleset.stats_as_data
    return {
        "cost": roster.cost,
        "problems": [problem.text for problem in roster.problems],
        "units": [{"cost": unit.cost, **stats(unit)} for unit in roster.units],
    }
