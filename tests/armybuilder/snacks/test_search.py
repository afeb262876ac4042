import pytest
from django.urls import reverse

from armybuilder.models import SearchWord, Snack, word_index
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, Label
from armybuilder.rules.labels.pantry import branded_labels, pantry_labels
from tests import postgres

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
    return [snack.label.name for snack in Snack.objects.listed_for(player).matching(query)[:3]]


def test_snacks_are_found_as_people_spell_them_and_the_best_comes_first(db):
    Snack.objects.load_pantry([*pantry_labels(), *branded_labels()])
    expected = {query: [name] for name, queries in FIRST_FOUND.items() for query in queries}
    assert {query: names(query)[:1] for query in expected} == expected
    assert names("broccoli") == names("zzz") == names("tuna chips") == []


@pytest.mark.parametrize("few", [0, 900])
def test_the_pantry_comes_before_a_dump_however_they_are_spaced(pantry, monkeypatch, few):
    monkeypatch.setattr("armybuilder.models.word_index.FEW", few)
    Snack.objects.store([Snack.from_label(Label(name="KitKat", source=OPEN_FOOD_FACTS))])
    assert names("kitkat") == names("kit kat") == ["Kit Kat bar", "Kit Kat miniature", "KitKat"]


def test_of_a_dump_full_labels_come_first_and_then_short_names(db):
    full = {"per_100g": {"kcal": 500}, "serving_g": 30, "pieces_per_serving": 2}
    named = {"Wafer": {}, "Wafer with hazelnut cream": full, "Lemon wafer": full}
    Snack.objects.load_pantry(
        Label(name=name, source=OPEN_FOOD_FACTS, **known) for name, known in named.items()
    )
    assert names("wafer") == ["Lemon wafer", "Wafer with hazelnut cream", "Wafer"]


def test_tags_that_soon_fill_a_page_are_found_without_the_index(db):
    factions = ["cookies"] * 13 + ["chips"] * 2
    Snack.objects.load_pantry(
        Label(name=f"Wafer {number}", faction=faction, source=OPEN_FOOD_FACTS)
        for number, faction in enumerate(factions)
    )
    everything = Snack.objects.understand("")
    assert Snack.objects.narrowed(everything, ["cookies"]).ids is None
    assert len(Snack.objects.narrowed(everything, ["chips"]).ids) == 2
    assert Snack.objects.matching("", having=["cookies"]).count() == 13


def test_a_word_that_is_spelt_right_is_left_alone(db):
    Snack.objects.load_pantry([Label(name="Protein bears"), Label(name="Protein bar")])
    assert names("protien bars") == ["Protein bar"]


@postgres.needed
def test_a_word_that_is_common_in_a_sample_is_found_without_the_index(db, monkeypatch):
    monkeypatch.setattr(word_index, "_SAMPLE", word_index._SAMPLE.replace("0.5", "100"))
    labels = (Label(name=f"Wafer {number}", source=OPEN_FOOD_FACTS) for number in range(10, 18))
    Snack.objects.load_pantry(labels)
    assert Snack.objects.understand("wafer").ids is None
    assert len(Snack.objects.understand("wafer 13").ids) == 1
    assert names("wafer") == ["Wafer 10", "Wafer 11", "Wafer 12"]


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
    assert not SearchWord.objects.among(["flapjack"])


@pytest.mark.parametrize("query", ["'\"*:&|!()\\", "ü" * 5000, "ab " * 500, "and", "ハリボー"])
def test_odd_text_is_only_text(pantry, query):
    assert names(query) in ([], ["Gummy bear", "Gummy worm", "Gummy fish"])
