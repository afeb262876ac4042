import json

import pytest
from msgspec.structs import replace

from armybuilder.rules.armies.army_file import read_army, write_army
from armybuilder.rules.armies.labels import has_alcohol
from armybuilder.rules.armies.samples import all_samples, offered_samples
from armybuilder.rules.labels.allergens.declaring import (
    with_added_allergens,
    with_declared_allergens,
    with_pack_checked,
)
from armybuilder.rules.labels.allergens.diet import Diet, allergens_of
from armybuilder.rules.labels.allergens.finding import ALLERGENS, read_ingredients, read_name
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, Label
from armybuilder.rules.snacks.spreadsheet import Spreadsheet

BAR = Label(name="Bar", barcode="12345670")
UNKNOWN = "unknown: check the pack"


def from_file(**snack):
    army = {"format": 1, "ruleset": "lite", "units": [{"count": 1, "snack": snack}]}
    army = read_army(json.dumps(army).encode())
    assert read_army(write_army(army)).units == army.units
    return army.units[0].label


def from_sheet(allergens="", traces="", ingredients=""):
    text = f'name,kcal,allergens,traces,ingredients\nBar,1,"{allergens}","{traces}","{ingredients}"'
    [(_, label)] = Spreadsheet(text).labels()
    return label


@pytest.mark.parametrize(
    ("allergens", "traces", "note"),
    [
        ("en:milk de:erdnusskerne", "", "contains peanuts, milk; others not listed"),
        ("en:milk", "fr:cacahouètes", "contains milk; may contain peanuts; others not listed"),
        ("en:milk pl:orzeszki", "", f"contains milk; lists “pl:orzeszki”; others {UNKNOWN}"),
        ("en:milk", "bg:фъстъци", f"contains milk; lists “bg:фъстъци”; others {UNKNOWN}"),
        (
            "fr:lait-et-arachnide",
            "",
            f"contains milk; lists “fr:lait-et-arachnide”; others {UNKNOWN}",
        ),
        ("en:sulphur-dioxide-and-sulphites fr:e224", "", "contains sulphites; others not listed"),
        ("fr:fruits-a-coque de:schafkäse", "", "contains milk, tree nuts; others not listed"),
        ("en:may-contain-nuts", "", f"may contain tree nuts; others {UNKNOWN}"),
        ("en:none", "en:none", "not listed"),
        ("", "en:none", UNKNOWN),
        ("en:gluten-free", "", UNKNOWN),
        ("en:gluten-free en:eggs", "", "contains eggs; others not listed"),
        ("en:eggs en:no-idea", "", f"contains eggs; lists “en:no-idea”; others {UNKNOWN}"),
        ("en:coconut-milk", "", f"lists “en:coconut-milk”; others {UNKNOWN}"),
        ("fr:beurre-de-cacao", "", f"lists “fr:beurre-de-cacao”; others {UNKNOWN}"),
        ("fr:noix-de-coco", "", f"lists “fr:noix-de-coco”; others {UNKNOWN}"),
    ],
)
def test_a_list_reads_the_same_from_a_record_a_file_and_a_spreadsheet(allergens, traces, note):
    allergens, traces = allergens.split(), traces.split()
    labels = [
        with_declared_allergens(BAR, allergens, traces),
        from_file(allergens=allergens or None, traces=traces),
        from_sheet("; ".join(allergens), ", ".join(traces)),
    ]
    assert [allergens_of(label).note for label in labels] == [note] * 3


def test_a_word_that_was_stored_in_place_of_an_id_is_read_or_makes_the_snack_unknown():
    stored = replace(BAR, allergens=("milk", "de:erdnusskerne", "kiwi"))
    assert allergens_of(stored) == (("peanuts", "milk"), (), False, ("kiwi",))


def test_a_long_cell_is_read_to_its_end():
    assert "peanuts" in from_sheet("wheat flour, " * 20 + "peanuts").allergens
    assert from_sheet("milk", ingredients="sugar, " * 50 + "eggs").allergens == ("milk", "eggs")


@pytest.mark.parametrize(
    ("text", "contains", "traces"),
    [
        ("sugar, roasted peanuts, milk", "peanuts milk", ""),
        ("_WHEAT_ FLOUR, cocoa butter, coconut milk, nutmeg, buckwheat", "gluten", ""),
        ("cocoa, butter, cream of tartar", "milk", ""),
        ("almond milk, peanut butter", "peanuts nuts", ""),
        (
            "Oats. May contain 0.5% nuts, milk and oats. Soy lecithin",
            "gluten soybeans",
            "milk nuts",
        ),
        ("Sugar. Made in a facility that also handles peanuts.", "", "peanuts"),
        ("Rice. Free from gluten, milk and nuts. No eggs or soy. Peanut-free.", "", ""),
        (
            "gluten-free oats, lactose-free milk, free range eggs, fat free soy",
            "eggs soybeans milk",
            "",
        ),
        (
            "Sugar. Not nut free. We cannot guarantee that it is free from sesame.",
            "",
            "nuts sesame",
        ),
        ("farine sans gluten, lait, jaune d'œuf, noix de coco, coque en sucre", "eggs milk", ""),
        ("lait d'amande, beurre de cacao. Peut contenir des arachides.", "nuts", "peanuts"),
        (
            "Vollmilchpulver, Haselnussmark. Kann Spuren von Erdnüssen enthalten.",
            "milk nuts",
            "peanuts",
        ),
        ("Kakaobutter, Kokosnuss, Milchsäure, Buchweizenmehl, glutenfrei, Genuss", "", ""),
        ("harina de trigo, cáscara de naranja. Puede contener frutos secos.", "gluten", "nuts"),
        ("free from colours, dried apple, milk and nuts", "milk nuts", ""),
        ("pindakaas, conserveermiddel E 223", "peanuts sulphites", ""),
    ],
)
def test_ingredients_name_allergens(text, contains, traces):
    assert read_ingredients(text) == (tuple(contains.split()), tuple(traces.split()))


@pytest.mark.parametrize(
    ("name", "contains"),
    [
        ("Reese's peanut butter cup", "peanuts"),
        ("Almond Milk Chocolate", "milk nuts"),
        ("Erdnussflips", "peanuts"),
        *((name, "") for name in ("Gummy fish", "Doughnut", "Cream soda", "Nut-free bar")),
    ],
)
def test_a_name_gives_allergens_away(name, contains):
    assert read_name(name).contains == tuple(contains.split())


def test_finding_one_allergen_leaves_the_others_unknown():
    for label in Label(name="Peanut cup"), with_declared_allergens(BAR, [], [], "peanuts"):
        assert label.allergens is None
        cautions = {Diet(frozenset([id])).caution(allergens_of(label)) for id in ALLERGENS}
        assert cautions == {"contains peanuts", UNKNOWN}


def test_a_vehicle_is_unknown_if_any_part_is():
    parts = replace(BAR, allergens=("milk",)), replace(BAR, traces=("milk", "nuts"))
    assert allergens_of(*parts).note == f"contains milk; may contain tree nuts; others {UNKNOWN}"


def test_a_label_learns_allergens_and_loses_none():
    own = replace(BAR, allergens=("eggs",), corrected=True)
    record = replace(BAR, allergens=("peanuts",), traces=("nuts",), other_allergens=("kiwi",))
    taught = with_added_allergens(own, record)
    assert allergens_of(taught) == (("eggs", "peanuts"), ("nuts",), False, ("kiwi",))
    assert (
        with_added_allergens(taught, record)
        == with_added_allergens(taught, replace(BAR, allergens=()))
        == taught
    )


def test_only_a_whole_record_of_the_same_pack_ends_the_unknown():
    record = replace(BAR, allergens=("milk",))
    unread = replace(record, source=OPEN_FOOD_FACTS)
    assert allergens_of(with_added_allergens(BAR, record)) == (("milk",), (), True, ())
    for label in (
        with_added_allergens(BAR, unread),
        with_added_allergens(Label(name="Bar"), replace(record, barcode=None)),
    ):
        assert allergens_of(label) == (("milk",), (), False, ())


def test_a_checked_pack_keeps_what_was_known_until_its_record_says_something_new():
    record = with_declared_allergens(replace(BAR, name="Peanut bar"), ["en:gelatin"], ["en:nuts"])
    own = with_pack_checked(record, ["milk"], [])
    assert allergens_of(with_added_allergens(own, record)) == (
        ("peanuts", "milk"),
        ("nuts",),
        True,
        ("en:gelatin",),
    )
    assert not allergens_of(
        with_added_allergens(own, replace(record, other_allergens=("x",)))
    ).is_complete


def test_every_faction_has_a_sample_without_alcohol():
    assert [slug for slug, army in all_samples().items() if has_alcohol(army)] == ["last-orders"]
    assert offered_samples(Diet(alcohol=True)) == all_samples()
    soft = offered_samples(Diet(), "warmunchies")
    assert "last-orders" not in soft
    assert len({army.faction for army in soft.values()}) == 7
