"""Small armies whose battles are quick, and whose winner is not in doubt."""

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.label import Label


def sweet(name, grams, count=1, **unit):
    snack = Label(name=name, serving_g=grams, pieces_per_serving=1)
    return Unit(count=count, snack=snack, **unit)


def army(name, *units, **fields):
    return Army(name=name, ruleset="warmunchies", units=units, **fields)


GIANTS = army("Giants", sweet("Slab", 100))
CRUMBS = army("Crumbs", sweet("Crumb", 5))
TWINS = army("Twins", sweet("Left", 20), sweet("Right", 25))
