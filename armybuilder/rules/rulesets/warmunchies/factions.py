"""The seven factions of Warmunchies, and the unique faction within each."""

from typing import NamedTuple


class Faction(NamedTuple):
    id: str
    name: str
    text: str
    rules: tuple[str, ...] = ()  # What every unit has without choosing it.


class UniqueFaction(NamedTuple):
    id: str
    name: str
    parent: str
    needs: str  # Completes "Every model must be ...".
    rule: str
    borrows: tuple[str, ...] = ()  # Rules of another faction that its units may take.


_FACTIONS = (
    Faction("gummy", "Gummy Empire", "Bears, worms, liquorice and all that wobbles."),
    Faction(
        "confection", "Confection Confederation", "Sweets that are neither gummy nor chocolate."
    ),
    Faction(
        "chips", "Chip Canyon Mercenaries", "Chips, pretzels and the salty.", ("puffed_bravado",)
    ),
    Faction("chocolate", "Chocolate Kingdoms", "Bars, buttons, cups and truffles.", ("melty",)),
    Faction("cookies", "Island of Cookies", "Biscuits, pastries and pies.", ("tough",)),
    Faction("dietary", "Dietary Rebellion", "Fruit, vegetables, energy bars and tofu."),
    Faction(
        "alcohol", "Alcohol Alliance", "Anything in a glass, soft drinks too.", ("party_time",)
    ),
)

_UNIQUE_FACTIONS = (
    UniqueFaction(
        "haribo", "Haribo Dynasty", "gummy", "a gummy by Haribo", "might_of_the_fatherland"
    ),
    UniqueFaction("wonka", "Wonka Bandits", "confection", "a confection by Wonka", "listen_to_me"),
    UniqueFaction("ruffles", "Pirates of Ruffel", "chips", "a chip by Ruffles", "ridged"),
    UniqueFaction(
        "hershey", "Hershey Conscripts", "chocolate", "chocolate by Hershey", "aztec_origins"
    ),
    UniqueFaction(
        "girl_scouts", "Scouting Legions", "cookies", "a cookie by the Girl Scouts", "amazonian"
    ),
    UniqueFaction(
        "sugarfree",
        "Sugarfree Underground",
        "dietary",
        "sugar-free gum",
        "traitors",
        borrows=("flexible_melee", "flexible_shooting", "defensive_line"),
    ),
    UniqueFaction(
        "budweiser", "Bud's Domain", "alcohol", "a drink by Budweiser", "hail_to_the_king"
    ),
)

FACTIONS = {faction.id: faction for faction in _FACTIONS}
UNIQUE_FACTIONS = {faction.id: faction for faction in _UNIQUE_FACTIONS}
