"""What the diagrams of the two games with armies are laid out with."""

from armybuilder.rules.armies.army import Unit
from armybuilder.rules.labels.pantry import pantry_labels
from battles.engine.battlefield.table import Table
from battles.engine.battlefield.terrain import Terrain
from battles.engine.geometry import INCH, Point


def at(x: float, y: float) -> Point:
    """A place, given in inches."""
    return Point(round(x * INCH), round(y * INCH))


def small_table(width: int, depth: int, *terrain: Terrain) -> Table:
    return Table(width * INCH, depth * INCH, terrain)


def squad(name: str, count: int, snack: str) -> Unit:
    label = next(label for label in pantry_labels() if label.name == snack)
    return Unit(name=name, count=count, snack=label)
