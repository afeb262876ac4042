"""The armies of a first game: three squads a side, with no special rule and hardly a spell."""

from functools import cache

from armybuilder.rules.armies.army import Army, RulesetId, Unit
from armybuilder.rules.labels.pantry import pantry_labels

# Each squad is its name, its size and a snack of the pantry.
_STARTERS = {
    "warmunchies": {
        "Gummy Gang": (
            ("Bears", 5, "Gummy bear"),
            ("Worms", 4, "Gummy worm"),
            ("Big Drop", 1, "Spice drop"),
        ),
        "Lunchbox Crew": (
            ("Grapes", 4, "Grape"),
            ("Carrots", 2, "Baby carrot"),
            ("Granola", 1, "Granola bar"),
        ),
    },
    "lite": {
        "Gummy Gang": (
            ("Dinosaurs", 3, "Gummy dinosaur"),
            ("Worms", 3, "Gummy worm"),
            ("Fruit Roll", 1, "Fruit leather roll"),
        ),
        "Lunchbox Crew": (
            ("Twists", 2, "Twizzlers strawberry twist"),
            ("Carrots", 2, "Baby carrot"),
            ("Thin Mints", 2, "Thin Mints"),
        ),
    },
}


@cache
def starter_armies(ruleset: RulesetId) -> tuple[Army, ...]:
    pantry = {label.name: label for label in pantry_labels()}
    return tuple(
        Army(
            name=title,
            ruleset=ruleset,
            units=tuple(Unit(name=name, count=n, snack=pantry[snack]) for name, n, snack in squads),
        )
        for title, squads in _STARTERS[ruleset].items()
    )
