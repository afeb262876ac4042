import re
from itertools import product

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from armybuilder.models import Army, Player, Snack
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.samples import all_samples, sample_armies
from armybuilder.rules.labels.label import Label
from battles.engine.battlefield.verdict import LAST_ROUND
from tests.armies import lump, squad, vehicle


def url(route, *args):
    return reverse(f"armies:{route}", args=args)


def upload(client, content):
    return client.post(
        url("import"), {"file": SimpleUploadedFile("army.json", content)}, follow=True
    )


def test_a_visitor_starts_an_army_with_no_sign_up(client, db):
    client.get(url("list"))
    assert not Player.objects.exists()
    page = client.post(url("new"), {"ruleset": "lite"}, follow=True)
    assert "of 1,000 kcal" in page.text
    assert url("edit", Army.objects.get().id) in page.text


def test_an_unknown_ruleset_is_refused(guest):
    assert guest.post(url("new"), {"ruleset": "chess"}).status_code == 422


def test_a_link_shows_the_army_read_only_and_a_copy_is_ones_own(stored, new_guest):
    army, friend = stored(squad("Gummy bear", 7), name="Patrol"), new_guest()
    page = friend.get(army.get_absolute_url()).text
    assert "47 g" in page
    assert "hx-post" not in page
    friend.post(url("copy", army.id))
    assert friend.player.armies.get().as_rules() == army.as_rules()


def test_the_list_shows_ones_own_armies_and_the_samples_without_alcohol(stored, guest, new_guest):
    stored(name="Secret plan")
    assert "Secret plan" in guest.get(url("list")).text
    page = new_guest().get(url("list")).text
    assert "Secret plan" not in page
    assert [slug for slug in all_samples() if url("sample", slug) not in page] == ["last-orders"]
    assert "last-orders" not in guest.get("/play/warmunchies/").text
    assert '"last-orders" selected' in guest.get("/play/warmunchies/?army=last-orders").text


@pytest.mark.parametrize("ruleset", ["warmunchies", "lite"])
def test_a_sample_can_be_read_printed_and_copied(guest, ruleset):
    slug, sample = next(iter(sample_armies(ruleset).items()))
    for route in ("sample", "print"):
        assert guest.get(url(route, slug)).text.count("Battle Facts") == len(sample.units)
    guest.post(url("copy", slug))
    assert guest.player.armies.get().as_rules() == sample


@pytest.mark.parametrize("route", ["sample", "detail", "print", "share", "export"])
def test_an_unknown_army_is_not_found(guest, route):
    assert guest.get(url(route, "nothing")).status_code == 404


@pytest.mark.parametrize("layout", ["cards", "sheet"])
def test_paper_has_all_that_a_table_needs(stored, client, layout):
    nutty = lump(10, name="Nutty", allergens=("peanuts",))
    army = stored(squad("Gummy bear", 7, "hover"), vehicle(squad(nutty), squad("Taffy")))
    page = client.get(url("print", army.id), {"layout": layout}).text
    assert page.count("<i></i>") == 7 + 2 + 3
    assert "takes double damage" in page
    assert "Pretzel" not in page
    for expected in ("21 × Gummy bear</b>, 46.2 g", "Contains peanuts", "Each turn", 'class="qr"'):
        assert expected in page


@pytest.mark.parametrize(
    ("ruleset", "unit", "glossary"),
    [
        (
            "warmunchies",
            squad(lump(10), 1, "assorted"),
            "Assorted Caramel Chocolate Coating Crunchy Fruit-filled Hollow Taffy",
        ),
        ("warmunchies", squad(lump(10, "alcohol"), 1, "cocktail"), "Cocktail Party Time Ridged"),
        ("lite", squad(lump(10, per_100g={"kcal": 100, "copper_mg": 2})), "Copper Zinc"),
    ],
)
def test_paper_has_every_text_that_it_cites(stored, client, ruleset, unit, glossary):
    page = client.get(url("print", stored(unit, ruleset=ruleset).id), {"layout": "sheet"}).text
    rules, summary = page.split("roster-reference")[1].split("Setting up")
    assert " ".join(re.findall(r"<b>(.*?)\.</b>", rules)) == glossary
    assert "Deploy within 6″" in summary
    assert f"After round {LAST_ROUND} the higher score wins" in summary
    assert ("attacked one by one" in summary) == (ruleset == "warmunchies")


def test_cards_paper_and_export_learn_an_allergen_and_warn_only_their_reader(stored, guest, client):
    fields = {"barcode": "4001686301524", "source": "openfoodfacts"}
    army = stored(squad(lump(10, allergens=("milk",), **fields)))
    Snack.from_label(lump(10, allergens=("milk", "peanuts"), **fields)).save()
    Player.objects.update(allergies=["peanuts"])
    for reader, route in product((guest, client), ("detail", "print", "export")):
        page = reader.get(url(route, army.id)).text.split('class="builder-army')[-1]
        assert "peanuts" in page
        assert ("For your diet" in page) == (reader is guest and route == "detail")


@pytest.mark.parametrize("ruleset", ["warmunchies", "lite"])
def test_names_stay_text_on_every_page_even_unpriced(stored, guest, ruleset):
    name = '"></textarea><marquee>'
    army = stored(squad(Label(name=name), name=name), name=name, ruleset=ruleset)
    for address in (
        url("list"),
        *(url(route, army.id) for route in ("detail", "print", "share", "bowl")),
    ):
        page = guest.get(address).text
        assert "&lt;marquee&gt;" in page
        assert "<marquee>" not in page
    assert (
        guest.get(url("export", army.id))["Content-Disposition"]
        == 'attachment; filename="textareamarquee.json"'
    )


def test_an_exported_army_imports_the_same(stored, guest, new_guest):
    army, friend = (
        stored(vehicle(squad("Rolo", 2), squad("Taffy", 1, "taffy")), grams_per_die=2),
        new_guest(),
    )
    upload(friend, guest.get(url("export", army.id)).content)
    assert friend.player.armies.get().as_rules() == army.as_rules()


def test_converting_leaves_the_original(stored, guest):
    army = stored(squad("Gummy bear", 4))
    guest.post(url("convert", army.id))
    found = {each.ruleset: each.as_rules().units[0].count for each in guest.player.armies.all()}
    assert found == {"warmunchies": 4, "lite": 12}


@pytest.mark.parametrize("amount", ["10", " 10 pieces", "100 g", "104,5G", "0.1 kg", "about 10"])
def test_filling_shows_the_army_first_and_saves_it_when_asked(stored, guest, amount):
    army, asked = stored(squad(lump(10))), {"job": "fill", "have-0": amount}
    assert "<strong>100</strong> of 250 g" in guest.post(url("bowl", army.id), asked).text
    assert roster_of(army.as_rules()).cost == 10
    guest.post(url("bowl", army.id), {**asked, "save": ""})
    assert [unit.count for unit in army.as_rules().units] == [5, 5]


def test_filling_says_what_the_army_would_lose(stored, guest):
    army = stored(
        squad("Gummy worm", 1, "defensive_line", "worm"),
        vehicle(squad("Rolo"), squad("Taffy"), name="Cart"),
        squad("Rolo", 1, "hover", name="Jets"),
    )
    asked = {"job": "fill", "have-0": "4", "have-1": "4", "have-2": "0"}
    assert guest.post(url("bowl", army.id), asked).context["losses"] == [
        "Gummy worm loses Defensive Line.",
        "Cart is taken apart: its snacks form plain squads.",
        "Taffy is left out.",
        "Jets loses Hover.",
        "Jets becomes part of Rolo.",
    ]


def test_filling_saves_only_what_was_previewed(stored, guest):
    army = stored(squad(lump(10)))

    def post(page=None, **data):
        seen = {"previewed": re.search('"previewed" value="(.*?)"', page)[1]} if page else {}
        return guest.post(url("bowl", army.id), {"job": "fill", **seen, **data}).text

    page = post(post(**{"have-0": 3}), save="", **{"have-0": 4})
    assert ("Nothing is saved yet" in page, army.as_rules().units[0].count) == (True, 1)
    post(page, save="", **{"have-0": 4})
    assert army.as_rules().units[0].count == 4


def test_splitting_saves_two_new_armies(stored, guest):
    army = stored(squad(lump(10)), name="Bowl")
    guest.post(url("bowl", army.id), {"job": "split", "have-0": "7", "save": ""})
    costs = {each.name: roster_of(each.as_rules()).cost for each in guest.player.armies.all()}
    assert costs == {"Bowl": 10, "Bowl A": 30, "Bowl B": 30}


@pytest.mark.parametrize(
    ("amount", "cause"), [("lots", "not a number"), ("5001", "5,000 pieces"), ("", "None of these")]
)
def test_an_amount_that_will_not_do_says_why(stored, guest, amount, cause):
    army = stored(squad(lump(10)))
    assert cause in guest.post(url("bowl", army.id), {"job": "fill", "have-0": amount}).text
