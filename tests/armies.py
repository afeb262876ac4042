"""One-line armies for tests."""

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Caps, HouseRules, Unit
from armybuilder.rules.armies.formats import Format
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pantry import pantry_labels

POCKET_MONEY = Format(
    name="Pocket money",
    ruleset="warmunchies",
    costing="price",
    limit=300,
    currency="€",
    house_rules=HouseRules(parry=True, mission="raid", spices=True),
    caps=Caps(model_g=50, copies=2),
)


def snack(name, /, **changes):
    return replace(next(label for label in pantry_labels() if label.name == name), **changes)


def lump(grams, faction="confection", **fields):
    """A snack whose one piece weighs this much."""
    return Label(
        **{"name": "Lump", **fields}, faction=faction, serving_g=grams, pieces_per_serving=1
    )


def squad(label, count=1, *rules, **fields):
    return Unit(
        snack=snack(label) if isinstance(label, str) else label, count=count, rules=rules, **fields
    )


def vehicle(*parts, count=1, **fields):
    return Unit(count=count, parts=parts, **fields)


def army(*units, ruleset="warmunchies", grams_per_die=5, **fields):
    return Army(
        ruleset=ruleset, house_rules=HouseRules(grams_per_die=grams_per_die), units=units, **fields
    )
