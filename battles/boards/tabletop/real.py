"""What the two games with armies have in common at a real table."""

from collections.abc import Iterator

from armybuilder.rules.missions import SPRINKLES_A_PILE
from battles.engine.battlefield.objectives import Objectives
from battles.engine.battlefield.table import ZONE_DEPTH, Table
from battles.engine.geometry import inches
from battles.engine.scenes import Card, Fact


def table_card(table: Table, objectives: Objectives, first: str) -> Card:
    """What to lay out besides the armies. `first` won the roll-off."""
    facts = (
        Fact("Armies", f"Each within {inches(ZONE_DEPTH)} of its own long edge. {first} first."),
        Fact("Space", f"About {inches(table.width)} by {inches(table.depth)}, and a ruler."),
        Fact("Terrain", "The same for both sides. Cups are tall and give cover. Napkins are flat."),
        *_sites(table, objectives),
    )
    return Card("The table", facts)


def _sites(table: Table, objectives: Objectives) -> Iterator[Fact]:
    if not objectives.sites:
        return
    names = ", ".join(site.name for site in objectives.sites)
    where = f"along the middle line, {inches(table.width // 4)} apart: {names}."
    if objectives.sites[0].sprinkles:
        yield Fact("Sprinkles", f"Piles of {SPRINKLES_A_PILE} {where}")
    else:
        yield Fact("Dip pots", f"Lids or coins {where}")
