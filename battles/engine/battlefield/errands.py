"""Where a mission wants each unit, for the bots of both games."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from battles.engine.battlefield.objectives import (
    NEAR,
    Contender,
    Measured,
    Objectives,
    Site,
    gap_to,
)
from battles.engine.geometry import Disc, Point, distance

CHIEF_PRIZE = 4.0
BEARER_PRIZE = 1.6
_SPARE_NEED = 0.3  # Of a site where enough units are already bound.
_MOST_ROUNDS = 5  # A unit fights rather than make for a site that is further off.


class Errand(NamedTuple):
    name: str  # Of where it goes.
    goal: Point
    reach: float  # It is done while the unit's centre is this near the goal.
    need: float = 1
    homeward: bool = False

    def left(self, at: Point) -> float:
        """How far a unit here has still to go."""
        apart = abs(at.y - self.goal.y) if self.homeward else distance(at, self.goal)
        return max(0.0, apart - self.reach)


def prize(objectives: Objectives, unit: int) -> float:
    """How many times its usual worth it is to eat this unit."""
    if unit in objectives.chiefs:
        return CHIEF_PRIZE
    return BEARER_PRIZE if unit in objectives.bearers else 1


def errands(
    objectives: Objectives, survey: Measured, seat: int, paces: Mapping[int, float]
) -> dict[int, Errand]:
    """By unit. Bearers go home, and the rest are shared among the sites, the nearest first."""
    table, given = survey.table, {}
    free: list[tuple[Contender, Disc]] = []
    for unit, base in survey.bases.items():
        if unit.seat == seat and unit.id in objectives.bearers:
            edge = Point(base.centre.x, table.from_edge(seat, base.radius))
            given[unit.id] = Errand("your edge", edge, NEAR, homeward=True)
        elif unit.seat == seat and objectives.sites:
            free.append((unit, base))

    def rounds(site: Site, unit: Contender, base: Disc) -> float:
        moves = max(0.0, gap_to(site, base) - NEAR) / paces[unit.id]
        return math.ceil(moves) + moves / 2

    enemies = [base for unit, base in survey.bases.items() if unit.seat != seat]
    wanted = {
        site: 1 + sum(gap_to(site, enemy) <= NEAR for enemy in enemies) for site in objectives.sites
    }

    def need(site: Site) -> float:
        return 1 / math.sqrt(wanted[site]) if wanted[site] > 0 else _SPARE_NEED / (1 - wanted[site])

    for unit, base in sorted(free, key=lambda each: min(rounds(site, *each) for site in wanted)):
        site = max(wanted, key=lambda site: need(site) / (2 + rounds(site, unit, base)))
        if rounds(site, unit, base) <= 1.5 * _MOST_ROUNDS:
            given[unit.id] = Errand(
                site.name, site.at, NEAR + base.radius, 1 if wanted[site] > 0 else need(site)
            )
            wanted[site] -= 1
    return given
