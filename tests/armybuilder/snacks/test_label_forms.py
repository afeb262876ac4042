from fractions import Fraction

import pytest
from django.urls import reverse

from armybuilder.models import Army, Snack
from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.label import TYPED, Label
from armybuilder.rules.labels.makers import maker_of
from armybuilder.rules.rulesets.lite import profiles as lite
from armybuilder.snacks.openfoodfacts.lookup import look_up
from tests.openfoodfacts_stand_in import BEARS, CRISPS


def url(name, snack=None, **query):
    return reverse(f"snacks:{name}", args=[snack.token] if snack else [], query=query)


def own_label(guest):
    return guest.player.snacks.get().label


def as_shown(client, address):
    """What a browser would send back if nothing were changed."""
    form = client.get(address).context["form"]
    return {box.name: box.value() for box in form if box.value() is not None}


def units_of(army):
    return [unit.snack for unit in army.as_rules().units]


def test_a_us_label_is_typed_per_serving_with_percentages_or_amounts(guest):
    typed = {"name": "Gummy stars", "serving_g": "30 g", "pieces_per_serving": "2", "kcal": "110"}
    typed |= {"sodium_mg": "1,020", "fiber_g": "0.25", "iron_percent": "10%", "calcium_mg": "130"}
    guest.post(url("type", style="us"), typed)

    label = own_label(guest)
    assert (label.faction, label.allergens) == ("gummy", None)
    assert (label.per_serving("sodium_mg"), label.per_serving("fiber_g")) == (1020, Fraction(1, 4))
    assert "fat_g" not in label.per_100g
    assert lite.piece_of(label).spells == {"calcium": 5, "iron": 5}


def test_a_european_label_is_typed_per_100_g_with_kilojoules_salt_and_commas(guest):
    typed = {"name": "Keks", "kj": "2.092", "fat_g": "24,5", "salt_g": "0,55", "allergens": "milk"}
    guest.post(url("type", style="eu"), typed)
    assert own_label(guest).per_100g == {"kcal": 500, "fat_g": 24.5, "sodium_mg": 220}
    assert own_label(guest).allergens == ("milk",)


@pytest.mark.parametrize(
    ("style", "typed", "complaint"),
    [
        *(("us", {"fat_g": text}, "not a number") for text in ("-1", "inf", "1e999", "1\x002")),
        ("us", {"serving_g": ""}, "required"),
        ("us", {"serving_g": "0"}, "from 0.01 to 5,000 g"),
        ("us", {"pieces_per_serving": "501"}, "to 500"),
        ("us", {"serving_g": "5000", "pieces_per_serving": "1/2"}, "5,000 g at most"),
        ("us", {"iron_mg": "18", "iron_percent": "2"}, "disagree"),
        ("eu", {"kj": "500", "kcal": "500"}, "disagree"),
        ("eu", {"calcium_mg": "1,250"}, "two ways"),
        ("eu", {"name": "x" * 101}, "100 characters"),
        ("eu", {"barcode": "abc"}, "4 to 24 digits"),
    ],
)
def test_bad_figures_are_named_and_nothing_typed_is_lost(guest, style, typed, complaint):
    page = guest.post(
        url("type", style=style), {"name": "A", "brand": "Kept", "serving_g": 9} | typed
    )
    assert complaint in page.text
    assert 'value="Kept"' in page.text
    assert not Snack.objects.exists()


def test_a_doubtful_label_is_queried_once_and_saved_if_the_player_insists(guest):
    typed = {"name": "Odd", "carbs_g": "10", "sugars_g": "50"}
    assert "more than all the carbohydrate" in guest.post(url("type", style="eu"), typed).text
    assert not Snack.objects.exists()
    page = guest.post(url("type", style="eu"), typed | {"insist": "on"}, follow=True)
    assert own_label(guest).per_100g["sugars_g"] == 50
    assert "more than all the carbohydrate" in page.text


@pytest.mark.parametrize(("style", "sugars"), [("us", "15"), ("eu", "50")])
def test_a_correction_changes_one_line_of_a_private_copy(guest, new_guest, service, style, sugars):
    shared = look_up(BEARS)
    address = url("correct", shared, style=style)
    for _ in range(2):
        guest.post(address, as_shown(guest, address) | {"sugars_g": sugars})

    copy = guest.player.snacks.get()
    assert copy.label.per_100g == shared.label.per_100g | {"sugars_g": 50}
    assert (copy.label.corrected, copy.label.allergens) == (True, ("gluten",))
    assert look_up(BEARS).label == shared.label
    assert list(Snack.objects.listed_for(guest.player)) == [copy]

    stranger = new_guest()
    assert list(Snack.objects.listed_for(stranger.player)) == [shared]
    assert stranger.get(url("detail", copy)).status_code == 404
    for name in ("correct", "weigh", "overrule", "enlist", "delete"):
        assert stranger.post(url(name, copy)).status_code == 404


def test_a_label_that_lacks_its_pieces_asks_that_and_then_joins_the_army(guest, army, service):
    crisps = look_up(CRISPS)
    question = guest.post(url("enlist", crisps, army=army.id), follow=True)
    assert "How many pieces make 30 g?" in question.text
    assert units_of(army) == []

    answer = guest.post(url("weigh", crisps, army=army.id), {"pieces": "7", "grams": "13"})
    assert answer.url == army.get_absolute_url()
    [label] = units_of(army)
    assert (label.serving_g, label.piece_grams) == (30, Fraction(13, 7))
    assert look_up(CRISPS).label.pieces_per_serving is None


def test_weighing_is_enough_for_warmunchies_but_lite_asks_for_the_label(guest, army):
    typed = {"name": "Gran's fudge", "pieces": "4", "grams": "50,4"}
    guest.post(url("weigh-new", army=army.id), typed)
    assert [label.piece_grams for label in units_of(army)] == [Fraction("12.6")]

    skirmish = Army.objects.create(owner=guest.player, ruleset="lite")
    address = guest.post(url("weigh-new", army=skirmish.id), typed).url
    assert "by its calories" in guest.post(address, as_shown(guest, address)).text
    guest.post(address, as_shown(guest, address) | {"kcal": "200"})
    assert [lite.piece_of(label).cost for label in units_of(skirmish)] == [50]


def test_a_full_army_refuses_the_unit_and_the_label_is_kept(guest, army, service):
    for _ in range(40):
        army.add_unit(look_up(BEARS).label)
    typed = {"name": "Fudge", "pieces": "1", "grams": "9"}
    assert "40 units" in guest.post(url("weigh-new", army=army.id), typed, follow=True).text
    assert own_label(guest).name == "Fudge"


def test_one_tap_overrules_a_guessed_faction_or_maker(guest, service):
    bears = look_up(BEARS)
    assert (bears.label.faction, maker_of(bears.label)) == ("gummy", "haribo")
    guest.post(url("overrule", bears), {"faction": "dietary"})
    guest.post(url("overrule", guest.player.snacks.get()), {"maker": "none"})
    assert (own_label(guest).faction, maker_of(own_label(guest))) == ("dietary", None)
    assert guest.post(url("overrule", bears), {"faction": "pirates"}).status_code == 400


def test_a_visitor_starts_an_army_from_a_snack(client, service):
    page = client.post(url("enlist", look_up(BEARS)), {"ruleset": "lite"})
    army = Army.objects.get(ruleset="lite")
    assert page.url == army.get_absolute_url()
    assert [label.barcode for label in units_of(army)] == [BEARS]


def test_a_player_deletes_their_own_snack_and_never_a_shared_one(guest, service):
    shared = look_up(BEARS)
    guest.post(url("delete", shared.copy_for(guest.player, shared.label)))
    assert guest.post(url("delete", shared)).status_code == 404
    assert list(Snack.objects.all()) == [shared]


def stored(guest, **fields):
    label = Label(
        **{"name": "Keks", "source": TYPED, "serving_g": 25, "pieces_per_serving": 2} | fields
    )
    snack = Snack.from_label(label, guest.player)
    snack.save()
    return snack


def resave(client, address, **changes):
    """Open the form, change it and send it where it says."""
    style = client.get(address).context["form"].style
    join = "&" if "?" in address else "?"
    return client.post(f"{address}{join}style={style}", as_shown(client, address) | changes)


@pytest.mark.parametrize(("style", "kcal", "per_100g"), [("eu", "500", 500), ("us", "120", 400)])
def test_a_label_reopens_as_it_was_typed(guest, style, kcal, per_100g):
    guest.post(url("type", style=style), {"name": "Keks", "serving_g": "25", "kcal": kcal})
    resave(guest, url("correct", guest.player.snacks.get()), serving_g="30")
    assert (own_label(guest).serving_g, own_label(guest).per_100g) == (30, {"kcal": per_100g})


@pytest.mark.parametrize(
    ("serving_g", "per_100g", "style"),
    [
        (25, {"kcal": 500}, "eu"),
        (30, {"kcal": 2100 / 4.184, "fat_g": 24.5}, "eu"),
        (30, {"kcal": 110 / 0.3, "fat_g": 1 / 0.3}, "us"),
        (25, {"kcal": 500, "cholesterol_mg": 0}, "us"),
    ],
)
def test_a_label_that_does_not_say_how_it_was_typed_shows_it(guest, serving_g, per_100g, style):
    snack = stored(guest, serving_g=serving_g, per_100g=per_100g)
    assert guest.get(url("correct", snack)).context["form"].style == style


def switch(client, style, typed, snack=None):
    address = url("correct" if snack else "type", snack)
    form = client.post(address, typed | {"switch_from": style}).context["form"]
    return form, {box.name: box.value() for box in form if box.value()}


def test_switching_style_converts_what_was_typed_and_saves_nothing(guest):
    kept = {"brand": "Acme", "serving_g": "30", "pieces_per_serving": "1/3", "traces": ["milk"]}
    typed = kept | {"kcal": "110", "fat_g": "1", "sodium_mg": "120", "calcium_mg": "39"}
    form, european = switch(guest, "us", typed)
    converted = {"kcal": "366.7", "fat_g": "3.333", "salt_g": "1", "calcium_mg": "130"}
    assert (form.style, european) == ("eu", kept | converted)
    assert switch(guest, "eu", european)[1] == typed
    assert not Snack.objects.exists()

    form, shown = switch(guest, "us", {"kcal": "500"})
    assert (shown, "as you typed" in form.switch_note) == ({"kcal": "500"}, True)
    form, shown = switch(guest, "us", {"fat_g": "lots"})
    assert (form.style, shown, [*form.errors]) == ("us", {"fat_g": "lots"}, ["fat_g"])


def test_switching_style_keeps_the_exact_figures_of_lines_left_alone(guest):
    snack = stored(guest, per_100g={"kcal": 487.654, "sugars_g": 10})
    typed = as_shown(guest, url("correct", snack, style="us")) | {"sugars_g": "5"}
    guest.post(url("correct", snack, style="eu"), switch(guest, "us", typed, snack)[1])
    assert own_label(guest).per_100g == {"kcal": 487.654, "sugars_g": 20}


def test_an_amount_counts_before_its_rounded_percentage(guest):
    typed = {"name": "Bar", "serving_g": "1 oz (28g)", "pieces_per_serving": "about 15"}
    typed |= {"calcium_mg": "30", "calcium_percent": "2", "iron_mg": "0", "iron_percent": "2"}
    guest.post(url("type", style="us"), typed)
    amounts = [own_label(guest).per_serving(key) for key in ("calcium_mg", "iron_mg")]
    assert amounts == [30, Fraction("0.36")]

    for percent, milligrams in [("2", 30), ("10", 130)]:
        resave(guest, url("correct", guest.player.snacks.get()), calcium_percent=percent)
        assert own_label(guest).per_serving("calcium_mg") == milligrams


@pytest.mark.parametrize(
    ("page", "weight", "count"),
    [("type", "serving_g", "pieces_per_serving"), ("weigh-new", "grams", "pieces")],
)
def test_back_and_save_changes_the_snack_and_its_unit(guest, army, page, weight, count):
    address = url(page, army=army.id)
    typed = {"name": "Fudge", weight: "20", count: "2"}
    first, second = ({"draft": guest.get(address).context["draft"]} for _ in range(2))

    def save(sent):
        guest.post(address, sent)
        labels = [snack.label for snack in guest.player.snacks.order_by("id")]
        assert units_of(army) == labels
        return [(label.name, label.serving_g) for label in labels]

    assert save(typed | first) == save(typed | first) == save(typed) == [("Fudge", 20)]
    assert save(typed | first | {weight: "30"}) == [("Fudge", 30)]
    assert save(typed | first | {"name": "Toffee"}) == [("Fudge", 30), ("Toffee", 20)]
    assert save(typed | second) == [("Fudge", 30), ("Toffee", 20), ("Fudge", 20)]


def test_correcting_a_snack_from_the_pantry_corrects_its_units(guest, army, pantry):
    bear = Snack.objects.matching("gummy bear").first()
    army.add_unit(bear.label)
    address = url("correct", bear, army=army.id, style="eu")
    assert "Save and reprice" in guest.get(address).text
    shown = as_shown(guest, address)
    for sugars in (50, 40):  # The second is after Back, at the shared snack's address.
        guest.post(address, shown | {"sugars_g": sugars})
        assert [label.per_100g["sugars_g"] for label in units_of(army)] == [sugars]
    guest.post(url("weigh", bear, army=army.id), {"pieces": "1", "grams": "3"})
    assert [label.piece_grams for label in units_of(army)] == [3]


def test_an_allergen_goes_only_when_it_is_unticked(guest):
    snack = stored(guest, name="Peanut bar", allergens=("milk", "kiwi"), other_allergens=("pork",))
    address = url("correct", snack, style="eu")
    assert "contains peanuts; lists “pork”, “kiwi”" in guest.get(address).text
    older_tab = as_shown(guest, address)

    guest.post(address, older_tab | {"allergens": ["milk", "eggs"], "traces": ["celery"]})
    guest.post(address, older_tab | {"name": "Bar"})
    guest.post(address, {"name": "Bar"})
    found = allergens_of(own_label(guest))
    assert {*found.contains} == {"milk", "eggs", "peanuts"}
    assert (found.traces, {*found.others}) == (("celery",), {"pork", "kiwi"})

    resave(guest, address, allergens=["peanuts"], traces=[])
    assert allergens_of(own_label(guest))[:2] == (("peanuts",), ())
