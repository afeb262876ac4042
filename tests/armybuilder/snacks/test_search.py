import pytest
from django.db import transaction
from django.urls import reverse

from armybuilder.models import Snack
from armybuilder.models.catalogue import current_catalogue
from armybuilder.models.snack_stamps import BLOCK_SIZE
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, Label
from armybuilder.rules.labels.pantry import branded_labels, pantry_labels
from armybuilder.rules.snacks.matches import FEW, Tags

FIRST_FOUND = {
    "Snickers bar": ["snikers", "sinckers", "snickets", "SNICKERS bars"],
    "M&M's milk chocolate": ["m and m", "m & m's", "M n Ms", "m m", "mnms", "mandms", "m&m"],
    "M&M's peanut": ["peanut m and ms", "penut m&ms"],
    "Kit Kat bar": ["kitkat", "kitkats", "kit-kats", "kitka", "kit cat"],
    "Haribo Goldbears": ["haribo", "gold bears", "harribo gold-bear", "haribo gummy bears"],
    "Pringles Original": ["pringels", "pringe"],
    "Oreo": ["oreo", "oreos", "oero", "oreo cookies"],
    "Doritos Nacho Cheese": ["dorritoes", "dorito", "doritos chips"],
    "Sour Patch Kids": ["sourpatch", "sourpatchkids", "sour pach kid"],
    "Mike and Ike Original Fruits": ["mike & ike", "mike n ikes", "mikeandike"],
    "Cheez-It Original": ["cheezits", "cheez its", "cheeze its", "cheese its"],
    "Reese's Pieces": ["reeces peices", "reesespieces"],
    "Lay's Salt & Vinegar": ["lays salt and vinegar", "lays salt vineger chips"],
    "Gummy worm": ["gummi worms", "gummie worm", "gummyworms"],
    "Fanta Peach": ["peaches"],
    "Ghirardelli Squares": ["girardeli"],
    "3 Musketeers bar": ["3musketeers", "musketeer", "three musketeers"],
    "7UP": ["7 up"],
    "A&W Root Beer": ["a and w", "a&w rootbeer"],
    "Coca-Cola": ["coke", "cocacola"],
    "Mountain Dew": ["mt dew", "mtn dew"],
    "Potato chip": ["crisps"],
    "Lay's Classic": ["lays", "Lay's"],  # Before the other snacks of Frito-Lay.
    "Fritos Original": ["fritos"],
    "KIND Peanut Butter Dark Chocolate bar": ["kind"],  # Before Kinder, which is better known.
}


def names(query, player=None):
    """The first three, which the pantry's search and a plain query must agree on."""
    ids = Snack.objects.search_for(player, query).first_ids(Tags(), 3)
    snacks = Snack.objects.with_ids(ids)
    assert snacks == list(Snack.objects.listed_for(player).matching(query)[:3])
    return [snack.label.name for snack in snacks]


def imported(name, id=None, **known):
    return Snack.from_label(Label(name=name, source=OPEN_FOOD_FACTS, **known), id=id)


def test_snacks_are_found_as_people_spell_them_and_the_best_comes_first(db):
    Snack.objects.load_pantry([*pantry_labels(), *branded_labels()])
    expected = {query: [name] for name, queries in FIRST_FOUND.items() for query in queries}
    assert {query: names(query)[:1] for query in expected} == expected
    assert names("broccoli") == names("zzz") == names("tuna chips") == []


@pytest.mark.parametrize("few", [0, 900])
def test_the_pantry_comes_before_a_dump_however_they_are_spaced(pantry, monkeypatch, few):
    monkeypatch.setattr("armybuilder.rules.snacks.matches.FEW", few)
    Snack.objects.store([Snack.from_label(Label(name="KitKat", source=OPEN_FOOD_FACTS))])
    assert names("kitkat") == names("kit kat") == ["Kit Kat bar", "Kit Kat miniature", "KitKat"]


def test_of_a_dump_full_labels_come_first_and_then_short_names(db):
    full = {"per_100g": {"kcal": 500}, "serving_g": 30, "pieces_per_serving": 2}
    named = {"Wafer": {}, "Wafer with hazelnut cream": full, "Lemon wafer": full}
    Snack.objects.load_pantry(
        Label(name=name, source=OPEN_FOOD_FACTS, **known) for name, known in named.items()
    )
    assert names("wafer") == ["Lemon wafer", "Wafer with hazelnut cream", "Wafer"]


def test_many_matches_come_in_the_order_that_they_were_stored_and_none_is_left_out(db):
    wafers = [imported(f"Wafer number {n}", faction="cookies", allergens=()) for n in range(FEW)]
    Snack.objects.bulk_create([*wafers, imported("Wafer", faction="chips"), imported("Toffee")])
    assert names("wafer") == ["Wafer number 0", "Wafer number 1", "Wafer number 2"]
    assert Snack.objects.matching("wafers").count() == FEW + 1
    for tags in {"having": ["cookies"]}, {"lacking": ["chips"]}, {"any_of": ["cookies", "gummy"]}:
        assert Snack.objects.matching("wafer", **tags).count() == FEW


def test_the_order_holds_across_blocks_of_ids(db):
    full = {"per_100g": {"kcal": 500}, "serving_g": 30, "pieces_per_serving": 2}
    Snack.objects.bulk_create(
        [
            imported("Wafer", BLOCK_SIZE - 1),
            imported("Hazelnut wafer", BLOCK_SIZE, **full),
            imported("Lemon wafer", 5 * BLOCK_SIZE, **full),
        ]
    )
    assert names("wafer") == ["Lemon wafer", "Hazelnut wafer", "Wafer"]
    assert names("") == names("w") == ["Hazelnut wafer", "Lemon wafer", "Wafer"]


def test_a_search_sees_every_kind_of_write_at_once(db):
    """None of these tells this process anything, just as another process would not."""
    assert names("wafer") == []
    Snack.objects.bulk_create([imported("Wafer")])
    assert names("wafer") == ["Wafer"]
    Snack.objects.bulk_create([imported("Lemon wafer")], ignore_conflicts=True)
    assert names("wafer") == ["Wafer", "Lemon wafer"]
    Snack.objects.filter(words=" wafer").update(words=" toffee")
    assert (names("wafer"), names("toffee")) == (["Lemon wafer"], ["Wafer"])
    Snack.objects.filter(words=" toffee").delete()
    assert not Snack.objects.search_for(None, "toffee")


def test_a_search_forgets_a_write_that_was_rolled_back(db):
    with transaction.atomic():
        imported("Wafer").save()
        assert names("wafer") == ["Wafer"]
        transaction.set_rollback(True)
    imported("Toffee").save()
    assert (names("wafer"), names("toffee")) == ([], ["Toffee"])


def test_a_players_own_snack_makes_no_process_read_the_shared_ones_again(pantry, guest):
    before = current_catalogue()
    Snack.from_label(Label(name="Flapjack"), guest.player).save()
    assert names("flapjack", guest.player) == ["Flapjack"]
    assert current_catalogue() is before


def test_a_word_that_is_spelt_right_is_left_alone(db):
    Snack.objects.load_pantry([Label(name="Protein bears"), Label(name="Protein bar")])
    assert names("protien bars") == ["Protein bar"]


def test_the_page_says_when_it_shows_only_the_nearest(client, pantry):
    pages = [client.get(reverse("snacks:pantry"), {"q": q}).text for q in ("snikers", "snickers")]
    assert ["The nearest to" in page for page in pages] == [True, False]
    assert "Ask Open Food Facts" in pages[0]


def test_a_players_own_words_serve_them_alone(pantry, new_guest):
    owner, other = new_guest().player, new_guest().player
    for name in ("Granny's flapjack", "Snikers"):
        Snack.from_label(Label(name=name), owner).save()
    assert names("flapjak", owner) == ["Granny's flapjack"]
    assert names("flapjak", other) == []
    assert names("snikers", other)[0] == "Snickers bar"
    assert "flapjack" not in current_catalogue().vocabulary.words


@pytest.mark.parametrize("query", ["'\"*:&|!()\\", "ü" * 5000, "ab " * 500, "and", "ハリボー"])
def test_odd_text_is_only_text(pantry, query):
    assert names(query) in ([], ["Gummy bear", "Gummy worm", "Gummy fish"])
