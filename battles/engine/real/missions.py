"""Missions at a real table: what they ask as a round ends, and what of them can be corrected."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from armybuilder.rules.missions import MISSIONS
from battles.engine.battlefield.objectives import NEAR, Contender, Objectives, Site
from battles.engine.geometry import inches
from battles.engine.real.game import Figure, side_id
from battles.engine.real.players import Players
from battles.engine.real.questions import Candidate, Which


class AskedSurvey(NamedTuple):
    players: Players
    on_the_table: list[Contender]

    def near(self, site: Site) -> list[Contender]:
        order = " Tap the nearest first." if site.sprinkles else ""
        text = f"The round ends. Who is within {inches(NEAR)} of {site.name}?{order}"
        return self._which(text, self.on_the_table)

    def home(self, bearers: tuple[int, ...]) -> list[Contender]:
        text = f"The round ends. Who has a sprinkle within {inches(NEAR)} of their own edge?"
        return sorted(self._which(text, [unit for unit in self.on_the_table if unit.id in bearers]))

    def _which(self, text: str, units: list[Contender]) -> list[Contender]:
        by_id = {unit.id: unit for unit in units}
        among = tuple(Candidate(unit.id, unit.name) for unit in units)
        return [by_id[id] for id in self.players.pick(Which(among, text=text))]


def mission_figures(
    objectives: Objectives,
    units: Sequence[Contender],
    names: Sequence[str],
    store: Callable[[Objectives], Any],
) -> Iterator[Figure]:
    def score(seat: int, amount: int) -> Any:
        scores = tuple(
            amount if each == seat else old for each, old in enumerate(objectives.scores)
        )
        return store(replace(objectives, scores=scores))

    def carry(id: int, does: int) -> Any:
        others = tuple(bearer for bearer in objectives.bearers if bearer != id)
        return store(replace(objectives, bearers=others + (id,) * does))

    mission = MISSIONS[objectives.mission]
    for seat, name in enumerate(names if mission.target else ()):
        label, now = f"{mission.scores.capitalize()}s", objectives.scores[seat]
        yield Figure(side_id(seat), name, "score", label, now, mission.target, partial(score, seat))
    for unit in units if mission.id == "raid" else ():
        carries, change = unit.id in objectives.bearers, partial(carry, unit.id)
        yield Figure(str(unit.id), unit.name, "sprinkle", "Has a sprinkle", carries, 1, change)
