"""Missions and spices in a scene."""

from collections.abc import Iterable, Sequence

from armybuilder.rules.missions import MISSIONS, REACH
from armybuilder.rules.wording import counted
from battles.engine.battlefield.drawing import GOAL, standings_of
from battles.engine.battlefield.objectives import NEAR, Objectives, Site
from battles.engine.battlefield.spices import SPICES, Jars
from battles.engine.battlefield.table import Table
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.engine.scenes import Area, Badge, Card, Circle, Fact, Outline, Scenery

_POT = f'As a round ends, it scores a dip for the side with more units within {REACH}".'
_PILE = f'As a round ends, the side with more units within {REACH}" picks one up.'
_CHIEF = Badge("★", "Chief: whoever eats it wins")
_BEARER = Badge("✿", "Carries a sprinkle, and drops it if it flees or is eaten", "good")


def goal_of(objectives: Objectives) -> str:
    mission = MISSIONS[objectives.mission]
    if mission.id == "feast":
        return GOAL
    if not mission.target:
        return f"{mission.goal} After round {LAST_ROUND}, whoever has done more damage wins."
    return (
        f"{mission.goal} The first to {counted(mission.target, mission.scores)} wins, or whoever "
        f"leads after round {LAST_ROUND}. Eating the whole enemy army wins too."
    )


def mission_standings(
    objectives: Objectives, points: Sequence[float], *, are_final: bool
) -> tuple[str, ...]:
    mission = MISSIONS[objectives.mission]
    if not mission.target:
        return standings_of(points, are_final=are_final)
    return tuple(f"{n} of {counted(mission.target, mission.scores)}" for n in objectives.scores)


def site_scenery(objectives: Objectives) -> Iterable[Scenery]:
    for site in objectives.sites:
        if site.sprinkles:
            yield Scenery(f"#plate-{site.kind}", site.at)
            yield Scenery(f"#sprinkles-{site.sprinkles}", site.at, "Sprinkles", _PILE)
        else:
            yield Scenery(f"#pot-{site.kind}", site.at, f"{site.kind.capitalize()} pot", _POT)


def mission_areas(objectives: Objectives, table: Table, names: Sequence[str]) -> tuple[Area, ...]:
    def ring(site: Site) -> Area:
        name = "A unit that touches this ring counts as near"
        if site.holder is not None:
            name = f"{names[site.holder]} held this pot last round"
        return Area("zone", Circle(site.at, NEAR), site.holder, name)

    def home(seat: int) -> Area:
        edge, front = table.from_edge(seat, 0), table.from_edge(seat, NEAR)
        corners = (0, edge), (table.width, edge), (table.width, front), (0, front)
        return Area("zone", Outline(corners), seat, f"{names[seat]} brings sprinkles here")

    homes = (home(0), home(1)) if objectives.mission == "raid" else ()
    return (*map(ring, objectives.sites), *homes)


def club_badges(objectives: Objectives, unit: int, spices: Iterable[str]) -> tuple[Badge, ...]:
    badges = [_CHIEF] * (unit in objectives.chiefs) + [_BEARER] * (unit in objectives.bearers)
    for spice in (SPICES[id] for id in spices):
        title = f"{spice.name}: {spice.text}"
        badges.append(Badge(spice.name[:3], title, "bad" if spice.on_enemy else "good"))
    return tuple(badges)


def spice_cards(jars: Jars) -> tuple[Card, ...]:
    return tuple(
        Card("Spice", (Fact(spice.name, "Used" if jar.used else spice.text, spice.id),), seat)
        for seat, jar in enumerate(jars)
        if (spice := SPICES.get(jar.spice))
    )
