"""Writing the Club and Snack size samples. Their squads are chosen here, and sized by price."""

from random import Random

from msgspec.structs import replace

from armybuilder.paths import FIXTURES
from armybuilder.rules.armies.army_file import write_army
from armybuilder.rules.armies.formats import built_in_formats, in_format
from armybuilder.rules.armies.labels import labels_in
from armybuilder.rules.armies.samples import sample_armies
from armybuilder.rules.labels.pantry import pantry_labels

SODAS = labels_in(sample_armies("warmunchies")["soda-squadron"])
LABELS = {label.name: label for label in (*pantry_labels(), *SODAS)}

# Each faction's Club and Snack size titles in Warmunchies, then in Lite.
TITLES = {
    "gummy": ("Wobble Brigade", "Pocket Bears", "Jelly Jamboree", "Wobble Watch"),
    "confection": ("Sweet Shop Guard", "Penny Sweets", "Pick and Mix", "Sugar Scouts"),
    "chips": ("Crunch Company", "Last Handful", "Salt Flat Riders", "Crumb Patrol"),
    "chocolate": ("Cocoa Court", "Fun Size Few", "Truffle Circle", "Little Wizards"),
    "cookies": ("Cookie Jar Crew", "Tea Break", "Biscuit Barrel", "Dunking Party"),
    "dietary": ("Garden Guard", "Side Salad", "Trail Mixers", "Lunch Break"),
    "alcohol": ("Fizz Fleet", "Three Sips", "Bubble Brigade", "Small Pour"),
}
# A squad's name, its snack and its rules. Snack size takes the first three.
SQUADS = {
    "gummy": (
        ("Bears", "Gummy bear", "flexible_melee"),
        ("Worms", "Gummy worm", "worm"),
        ("Dinosaurs", "Gummy dinosaur"),
        ("Sour Shoal", "Gummy fish", "sour"),
        ("Lancers", "Twizzlers strawberry twist"),
        ("Fruit Rolls", "Fruit leather roll", "flexible_shooting"),
    ),
    "confection": (
        ("Taffy Pullers", "Taffy", "taffy"),
        ("Bean Counters", "Jelly bean"),
        ("Mallows", "Marshmallow"),
        ("Toffee Hammers", "Toffee", "crunchy"),
        ("Caramel Anchors", "Caramel", "caramel"),
        ("Starbursts", "Starburst"),
    ),
    "chips": (
        ("Twisted Guard", "Pretzel twist", "pretzel"),
        ("Cracker Jacks", "Ritz cracker"),
        ("Popcorn Pikes", "Popcorn cake"),
        ("Cheddar Dusters", "Combos cheddar pretzel", "dreaded_dust"),
        ("Crisps", "Potato chip"),
        ("The Tube", "Stacking potato crisp", "fun_dont_stop", "stack"),
    ),
    "chocolate": (
        ("Minis", "Milk chocolate miniature"),
        ("Wafer Guard", "Kit Kat miniature"),
        ("Rolo Rollers", "Rolo"),
        ("Toblerone Knight", "Toblerone bar", "breakaway"),
        ("Truffles", "Chocolate truffle", "assorted"),
        ("Night Watch", "After Eight mint"),
    ),
    "cookies": (
        ("Deckhands", "Chocolate sandwich cookie"),
        ("Snappers", "Gingersnap"),
        ("Animal Marines", "Animal cracker"),
        ("Fig Fireships", "Fig bar", "fruit_filled"),
        ("Ironclads", "Thin Mints", "chocolate_coating"),
        ("Graham Gunners", "Graham cracker"),
    ),
    "dietary": (
        ("Carrots", "Baby carrot"),
        ("Grapeshot", "Grape"),
        ("Granola Sprinter", "Granola bar", "energy_filled"),
        ("Tomato Grenadiers", "Cherry tomato", "fruit_filled"),
        ("Celery Wall", "Celery strip"),
        ("Rice Shields", "Rice cake"),
    ),
    "alcohol": (
        ("Captain Cola", "Cola"),
        ("Orange Alert", "Orange soda", "cocktail"),
        ("Root Commander", "Root beer", "malted"),
        ("Sergeant Sourface", "Lemon-lime soda", "sour"),
        ("Ginger Snapper", "Ginger ale"),
    ),
}
# In Lite these stand in for squads too weak to fill an army.
IN_LITE = {
    "Grape": ("Almond Archers", "Almond"),
    "Celery strip": ("Luna Sorcerer", "Luna bar"),
}
_POURS = {"warmunchies": (15, 22, 30, 44), "lite": (30, 44, 60, 80, 100, 125)}  # In ml.
_TRIES = 1500


def samples(club, format_id="club"):
    format = built_in_formats(club.id)[format_id]
    is_small = format_id == "snack_size"
    for faction, recipe in SQUADS.items():
        squads = [_squad(club, *each) for each in recipe[: 3 if is_small else None]]
        units = _sized(club, squads, format.limit, wanted=3 if is_small else 6)
        title = TITLES[faction][2 * (club.id == "lite") + is_small]
        yield replace(in_format(club.empty, format), name=title, faction=faction, units=units)


def _squad(club, name, snack, *rules):
    """Each size of it, the smallest first. A drink is poured to size."""
    if club.id == "lite":
        name, snack = IN_LITE.get(snack, (name, snack))
    squad = replace(club.full_squad(LABELS[snack], () if club.id == "lite" else rules), name=name)
    if squad.label.faction == "alcohol":
        pours = (replace(squad.label, serving_g=g, pieces_per_serving=1) for g in _POURS[club.id])
        return [replace(squad, count=1, snack=pour) for pour in pours]
    return [replace(squad, count=count) for count in range(1, squad.count + 1)]


def _sized(club, squads, limit, wanted):
    """Of many tries, the one that spends most on few squads of even worth."""
    rng = Random("samples")
    priced = [[(club.cost(size), size) for size in sizes] for sizes in squads]

    def attempt():
        count = rng.randint(wanted - 1, 3 * wanted)
        share = limit / count
        aims = ((priced[n % len(priced)], share * rng.uniform(0.6, 1.5)) for n in range(count))
        return [min(sizes, key=lambda size: abs(size[0] - aim)) for sizes, aim in aims]

    def flaws(sizes):
        spare = limit - sum(cost for cost, _ in sizes)
        return (spare if spare >= 0 else limit - spare) + 3 * abs(len(sizes) - wanted)

    return tuple(unit for _, unit in min((attempt() for _ in range(_TRIES)), key=flaws))


def write_samples(club):
    folder = FIXTURES / "armies" / club.id / "club"
    folder.mkdir(exist_ok=True)
    for army in (*samples(club), *samples(club, "snack_size")):
        slug = army.name.lower().replace(" ", "-")
        (folder / f"{slug}.json").write_bytes(write_army(army))
