import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from armybuilder.rules.armies.army_file import (
    army_to_data,
    read_army,
    read_army_or_backup,
    write_army,
    write_backup,
)
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.samples import all_samples
from armybuilder.rules.armies.text import as_text
from armybuilder.rules.armies.validation import ArmyError

BEAR = {
    "name": "Gummy bear",
    "faction": "gummy",
    "serving_g": 30.8,
    "pieces_per_serving": 14,
    "per_100g": {"kcal": 396, "sugars_g": 58.97},
}


def army_file(snack=None, unit=None, **fields):
    units = [{"count": 7, "snack": BEAR | (snack or {})} | (unit or {})]
    return json.dumps({"format": 1, "ruleset": "warmunchies", "units": units} | fields).encode()


@pytest.mark.parametrize("slug", all_samples())
def test_what_is_written_reads_back_the_same(slug):
    assert read_army(write_army(all_samples()[slug])) == all_samples()[slug]


def test_a_snack_with_no_faction_takes_the_unique_factions():
    army = read_army(
        b'{"format": 1, "ruleset": "warmunchies", "unique_faction": "haribo",'
        b' "units": [{"count": 1, "snack": {}}]}'
    )
    assert army.units[0].label.faction == "gummy"


def test_a_backup_reads_back_the_same():
    armies = list(all_samples().values())
    assert read_army_or_backup(write_backup([army_to_data(each) for each in armies])) == armies


def test_only_the_required_keys_are_needed():
    bare = read_army(b'{"format": 1, "ruleset": "lite", "units": [{"count": 1, "snack": {}}]}')
    assert (bare.budget, bare.units[0].label.serving_g) == (1000, None)


def test_a_snack_with_no_faction_is_of_its_armys():
    content = army_file(snack={"faction": None}, faction="chips")
    assert read_army(content).units[0].label.faction == "chips"


@pytest.mark.parametrize(
    "variant",
    [
        b"\xef\xbb\xbf" + army_file(),
        army_file().decode().encode("utf-16"),
        army_file(format="1", ruleset=" Warmunchies "),
        army_file(
            name=None, faction="", limit=None, house_rules=None, comment="From a newer program"
        ),
        army_file(unit={"count": "7", "rules": None}),
        army_file(unit={"count": 7.0}),
        army_file(snack={"serving_g": "30,8", "name": " Gummy  bear\t", "faction": "GUMMY"}),
        army_file(snack={"per_100g": {"KCAL": "396", "sugars_g": 58.97, "fat_g": None}}),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(variant):
    assert read_army(variant) == read_army(army_file())


def test_allergens_are_understood_by_their_names():
    label = read_army(army_file(snack={"allergens": ["Soy", "en:milk", "kiwi"]})).units[0].label
    assert (label.allergens, label.other_allergens) == (("soybeans", "milk"), ("kiwi",))


PART = {"count": 1, "snack": BEAR}
REFUSALS = [
    (b"", "JSON"),
    (b"\xe9\xe9\xe9", "UTF-8"),
    (b"[]", "one JSON object"),
    (b"[" * 100_000, "nested too deeply"),
    (b" " * 2**20 + army_file(), "1 MB"),
    (army_file(format=None), '"format"'),
    (army_file(format=2), "format 1"),
    (army_file(ruleset="chess"), "ruleset"),
    (army_file(units=[PART] * 41), "40 units"),
    (army_file(name="x" * 101), "100 characters"),
    (army_file(name="a\0b"), "cannot be printed"),
    (army_file(name="\ud800"), "cannot be printed"),
    (army_file(limit=10**30), "The limit"),
    (army_file(house_rules={"grams_per_die": 11}), "grams_per_die must be from 1 to 10"),
    (army_file(unique_faction="mars"), "no unique faction called 'mars'"),
    (army_file(unit={"count": 501}), "Unit 1: The count must be from 1 to 500"),
    (army_file(unit={"count": 1.5}), "$.units[0].count"),
    (army_file(unit={"rules": ["laser"]}), "no special rule called 'laser'"),
    (army_file(unit={"snack": None}), "either a snack or parts"),
    (army_file(units=[{"count": 1, "parts": [{"count": 1, "parts": [PART]}]}]), "another vehicle"),
    (army_file(units=[{"count": 1, "parts": [PART]}], ruleset="lite"), "no vehicles"),
    (army_file(snack={"serving_g": 5001, "pieces_per_serving": 1}), "5,000 g"),
    (army_file(snack={"serving_g": float("nan")}), "grams of a serving"),
    (army_file(snack={"serving_g": "1,250"}), "serving_g"),
    (army_file(snack={"categories": ["sweets"] * 2000}), "10,000 characters"),
    (army_file(snack={"pieces_per_serving": 501}), "to 500"),
    (army_file(snack={"per_100g": {"sugar": 5}}), "no nutrient called 'sugar'"),
    (army_file(snack={"per_100g": {"kcal": -1}}), "kcal per 100 g"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(ArmyError) as refusal:
        read_army_or_backup(content)
    assert cause in str(refusal.value)


texts = st.sampled_from(["", "a", "7", "1e99", "2,5", "nan", "\0", "a\nb", "\ud800", "é" * 200])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=3,
)


def spoiled(*keys):
    return st.dictionaries(st.sampled_from(keys), anything, max_size=1)


@given(
    snack=spoiled(*BEAR, "allergens", "barcode", "maker", "categories"),
    unit=spoiled("count", "rules", "parts", "squares", "name"),
    fields=spoiled("limit", "faction", "units", "house_rules"),
    ruleset=st.sampled_from(["warmunchies", "lite"]),
)
def test_a_spoiled_file_is_either_priced_or_refused_in_one_line(snack, unit, fields, ruleset):
    try:
        outcome = as_text(roster_of(read_army(army_file(snack, unit, ruleset=ruleset, **fields))))
        expected = "Warmunchies" in outcome
    except ArmyError as refusal:
        outcome = str(refusal)
        expected = "\n" not in outcome
    assert expected
    assert outcome.encode()
