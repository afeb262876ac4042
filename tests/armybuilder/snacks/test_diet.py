import html
import importlib
import json
import re
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone
from msgspec.structs import replace

from armybuilder.models import Army, Player, Snack, catalogue
from armybuilder.rules.labels.allergens.diet import Diet, allergens_of
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, Label
from armybuilder.snacks.openfoodfacts.lookup import look_up
from tests.armybuilder.snacks.photos.test_barcodes import send
from tests.armybuilder.snacks.test_panel import HTMX, ask, found, names_on, search
from tests.openfoodfacts_stand_in import BEARS, ERROR_PAGE, PRODUCTS
from tests.photos import barcode_photo

DIET = reverse("snacks:diet")
NUTTY_BEARS = PRODUCTS[BEARS] | {"ingredients_text": "sugar, wheat, roasted peanuts"}
RELEASED_BEARS = Label(name="Bears", barcode=BEARS, source=OPEN_FOOD_FACTS, allergens=("gluten",))


@pytest.fixture
def allergic(guest):
    guest.post(DIET, {"allergies": "peanuts"})
    return guest


def groups_on(page):
    parts = re.split(r'<header class="group (\w+)">', page.text)[1:]
    return {
        group: names_on(SimpleNamespace(text=text))
        for group, text in zip(parts[::2], parts[1::2], strict=True)
    }


def check(client, snack, army=None, **ticks):
    url = reverse("snacks:check", args=[snack.token], query={"army": army.id} if army else None)
    return client.post(url, {"is_whole": "on", **ticks})


def test_a_diet_is_said_once_and_leads_back(client, db):
    saved = client.post(
        f"{DIET}?next=/armies/", {"allergies": ["milk", "nuts"], "wants_alcohol": 1}
    )
    assert saved.url == "/armies/"
    assert Player.objects.get().diet == Diet(frozenset({"milk", "nuts"}), alcohol=True)
    assert client.get(DIET).text.count(" checked") == 3
    assert client.post(DIET, {"allergies": "kiwi"}).status_code == 200
    assert Player.objects.get().allergies == ["milk", "nuts"]


@pytest.mark.parametrize(
    "next", ["//x.example", "https://x.example", "/\\x.example", "home", "/\n"]
)
def test_the_way_back_stays_on_this_site(guest, next):
    page = guest.post(reverse("snacks:diet", query={"next": next}))
    assert page.url == reverse("snacks:pantry")


@pytest.mark.parametrize("few", [0, 900])
def test_the_pantry_sets_the_unknown_apart_and_the_listed_aside(allergic, army, monkeypatch, few):
    monkeypatch.setattr("armybuilder.rules.snacks.matches.FEW", few)
    labels = [
        Label(name="Plain cup"),
        Label(name="Peanut cup"),
        Label(name="Dusted cup", allergens=(), traces=("peanuts",)),
        Label(name="Odd cup", allergens=("milk",), other_allergens=("pl:orzeszki",)),
        Label(name="White cup", allergens=("milk",)),
    ]
    Snack.objects.store(map(Snack.from_label, labels))
    expected = {"not_listed": ["White cup"], "unknown": ["Plain cup", "Odd cup"], "listed": []}
    page = search(allergic, q="cup")
    for each in page, allergic.get(army.get_absolute_url()), send(allergic, b"no photo"):
        assert groups_on(each) == expected

    address = html.unescape(re.search('id="more-listed"[^>]*hx-get="([^"]*)"', page.text)[1])
    aside = allergic.get(address, headers=HTMX)
    assert "peanuts" not in address
    assert names_on(aside) == ["Peanut cup", "Dusted cup"]
    assert 'avoid">Contains peanuts; others unknown: check the pack' in aside.text
    assert 'avoid">May contain peanuts; others not listed' in aside.text


def test_show_more_stays_within_its_group(allergic, pantry):
    page = search(allergic, faction="chocolate")
    names = names_on(page)
    while more := re.search('id="more-unknown"[^>]*hx-get="([^"]*)"', page.text):
        page = allergic.get(html.unescape(more[1]), headers=HTMX)
        names += names_on(page)
    assert len(names) == len(set(names)) == 33 - 11  # Four say peanut, and seven are known for it.
    assert not [name for name in names if "peanut" in name]


def test_a_pack_in_the_hand_is_shown_with_its_warning(allergic, service):
    service.products[BEARS] = NUTTY_BEARS
    pages = ask(allergic, BEARS), send(allergic, barcode_photo(BEARS)), search(allergic, q=BEARS)
    for page in *pages, ask(allergic, "jungle"):
        assert 'avoid">Contains gluten, peanuts; others not listed' in page.text
    detail = allergic.get(Snack.objects.get().get_absolute_url())
    assert "For your diet:</b> contains peanuts." in detail.text


def test_alcohol_is_only_for_those_who_ask(guest, pantry, service):
    service.products[BEARS] = PRODUCTS[BEARS] | {"product_name": "Jungle Lager", "brands": ""}
    assert found(guest, q="beer") == ["Root beer shot"]
    assert "your diet leaves those out" in search(guest, q="vodka").text
    assert "Lager" not in ask(guest, "jungle").text
    guest.post(DIET, {"wants_alcohol": "on"})
    assert found(guest, q="beer") == ["Beer shot", "Root beer shot"]
    assert "Lager" in ask(guest, "jungle").text


def test_copies_and_frozen_labels_learn_an_allergen(new_guest, service, django_assert_num_queries):
    bears = look_up(BEARS)
    changes = [{"faction": "dietary"}, {"allergens": (), "corrected": True, "barcode": None}]
    copies = [bears.copy_for(new_guest().player, replace(bears.label, **each)) for each in changes]
    typed = Snack.from_label(Label(name="Mine", barcode=BEARS), new_guest().player)
    typed.save()
    frozen = [copies[0].label, Label(name="From a file", barcode="012345678905"), Label(name="X")]

    service.products[BEARS] = NUTTY_BEARS
    Snack.objects.update(fetched=timezone.now() - timedelta(days=31))
    look_up(BEARS)

    with django_assert_num_queries(1):
        *known, other = Snack.objects.with_known_allergens(frozen)
    assert other == frozen[2]
    for label in *known, *(snack.label for snack in Snack.objects.all()):
        assert allergens_of(label).contains == ("gluten", "peanuts")
    assert not Snack.objects.matching("", lacking=["peanuts"]).exists()


def test_neither_an_edit_nor_an_update_drops_an_allergen(guest):
    record = Label(name="Bar", barcode=BEARS, allergens=("milk",))
    Snack.objects.store([Snack.from_label(record)])
    shared = Snack.objects.get()
    check(guest, shared, allergens="eggs")
    guest.post(reverse("snacks:overrule", args=[shared.token]), {"faction": "chips"})
    shared.label = replace(record, allergens=("fish",), brand="New")
    shared.save()
    own = guest.player.snacks.get().label
    assert (own.faction, allergens_of(own).contains) == ("chips", ("eggs", "fish", "milk"))
    [update] = Snack.objects.newer_than([record])
    assert (update.brand, allergens_of(update).contains) == ("New", ("fish", "milk"))


def test_a_typed_barcode_refreshes_an_old_label_without_looping(client, service):
    look_up(BEARS)
    assert "This label is old" not in search(client, q=BEARS).text
    Snack.objects.update(fetched=timezone.now() - timedelta(days=31))
    assert 'hx-trigger="submit, load"' in search(client, q=BEARS).text
    service.reply = 503, ERROR_PAGE
    assert 'hx-trigger="submit"' in ask(client, BEARS).text
    service.reply, service.products[BEARS] = None, NUTTY_BEARS
    page = ask(client, BEARS).text
    assert "Contains gluten, peanuts" in page
    assert "This label is old" not in page


@pytest.mark.parametrize("way", ["look-up", "import"])
def test_a_label_of_the_first_release_is_unknown_until_it_is_read_again(
    allergic, service, tmp_path, way
):
    Snack.objects.store([Snack.from_label(RELEASED_BEARS, revised=7)])
    assert groups_on(search(allergic)) == {"unknown": ["Bears"]}
    service.products[BEARS] = NUTTY_BEARS | {"last_modified_t": 7}
    if way == "look-up":
        look_up(BEARS)
    else:
        (dump := tmp_path / "dump.jsonl").write_text(json.dumps(service.products[BEARS]))
        call_command("import_snacks", dump)
    [label] = Snack.objects.with_known_allergens([RELEASED_BEARS])
    assert allergens_of(label) == (("gluten", "peanuts"), (), True, ())


def test_the_migration_mends_search_tags_and_copies(guest):
    Snack.objects.store(map(Snack.from_label, [RELEASED_BEARS, Label(name="Peanut cup")]))
    bears = Snack.objects.get(key=BEARS)
    copy = Snack.from_label(replace(RELEASED_BEARS, allergens=()), guest.player, original=bears)
    Snack.objects.bulk_create([copy])
    Snack.objects.update(tags=" confection declared ")

    migration = importlib.import_module("armybuilder.migrations.0003_snack_allergens")
    migration.reread_allergens(apps, SimpleNamespace(connection=connection))

    counts = {
        tag: Snack.objects.matching("", having=[tag]).count()
        for tag in ("declared", "gluten", "peanuts")
    }
    assert counts == {"declared": 0, "gluten": 2, "peanuts": 1}


def test_a_checked_pack_is_the_players_own_and_reaches_their_cards(
    allergic, new_guest, pantry, army
):
    bear = Snack.objects.matching("gummy bear").get()
    elsewhere = Army.objects.create(owner=allergic.player)
    for each in army, elsewhere:
        each.add_unit(bear.label)
    assert "Tick this once" in check(allergic, bear, is_whole="").text
    check(allergic, bear, army, traces="milk")

    assert groups_on(search(allergic, q="gummy bear")) == {"not_listed": ["Gummy bear"]}
    assert "Allergens unknown" in search(new_guest(), q="gummy bear").text
    here, there = (allergens_of(each.as_rules().units[0].label) for each in (army, elsewhere))
    assert (here, there) == (((), ("milk",), True, ()), ((), ("milk",), False, ()))


def test_a_check_erases_nothing_and_tells_nothing_of_the_diet(allergic, new_guest, pantry):
    cup, other = Snack.objects.matching("peanut butter cup").get(), new_guest()
    for client in allergic, other:
        check(client, cup, allergens="milk")
    assert allergic.player.snacks.get().data == other.player.snacks.get().data
    check(other, cup)
    assert other.player.snacks.get().label.allergens == ("peanuts", "milk")


def test_a_search_that_is_behind_lists_no_snack_under_its_old_allergens(allergic, monkeypatch):
    cup = Label(name="White cup", allergens=("milk",))
    Snack.objects.store([Snack.from_label(cup)])
    assert groups_on(search(allergic, q="cup")) == {"not_listed": ["White cup"]}

    Snack.objects.store([Snack.from_label(replace(cup, traces=("peanuts",)))])
    monkeypatch.setattr(catalogue, "PATIENCE_SECONDS", 0)
    with catalogue._reading:  # As when another thread is reading the change.
        assert groups_on(search(allergic, q="cup")) == {}
    assert groups_on(search(allergic, q="cup")) == {"listed": []}
