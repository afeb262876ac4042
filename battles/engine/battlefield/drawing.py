"""The parts of a scene that Warmunchies and Lite share."""

from collections.abc import Sequence
from functools import lru_cache

from battles.engine.battlefield.table import ZONE_DEPTH, Table
from battles.engine.battlefield.verdict import LAST_ROUND, whole_points
from battles.engine.geometry import INCH
from battles.engine.scenes import Area, Outline, Scenery, Surface

GOAL = (
    f"Eat the whole enemy army, or lead on points after round {LAST_ROUND}. "
    "Harm to a costlier snack scores more."
)


def surface_of(table: Table) -> Surface:
    name = f"The table, {table.width // INCH} by {table.depth // INCH} inches"
    return Surface(name, table.width, table.depth, "#gingham", edges=("bottom", "top"))


@lru_cache(maxsize=1024)
def scenery_of(table: Table, *, hindrance: str, cover: str) -> tuple[Scenery, ...]:
    """The terrain. All of it is a `hindrance`, and what is tall gives `cover` too."""
    flat, tall = f"Terrain. {hindrance}", f"Terrain. {cover} {hindrance}"
    return tuple(
        Scenery(
            f"#terrain-{each.kind}",
            each.centre,
            each.name.capitalize(),
            tall if each.tall else flat,
        )
        for each in table.terrain
    )


def zones_of(table: Table, names: Sequence[str]) -> tuple[Area, ...]:
    def zone(seat: int) -> Area:
        edge, front = table.from_edge(seat, 0), table.from_edge(seat, ZONE_DEPTH)
        corners = (0, edge), (table.width, edge), (table.width, front), (0, front)
        return Area("zone", Outline(corners), seat, f"{names[seat]} starts here")

    return zone(0), zone(1)


def standings_of(scores: Sequence[float], *, are_final: bool) -> tuple[str, ...]:
    """A narrow lead is shown only at the end: in play, showing it would make a score fall."""
    shown = whole_points(scores) if are_final else [round(round(score, 1)) for score in scores]
    return tuple(f"{points:,} point{'' if points == 1 else 's'}" for points in shown)
