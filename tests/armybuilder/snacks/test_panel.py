import html
import json
import re

import pytest
from django.urls import reverse

from armybuilder.models import Snack
from armybuilder.rules.labels.label import Label
from armybuilder.snacks.openfoodfacts.lookup import look_up
from tests.openfoodfacts_stand_in import BEARS, CRISPS, ERROR_PAGE, UNKNOWN

HTMX = {"HX-Request": "true"}


def search(client, **query):
    return client.get(reverse("snacks:pantry"), query, headers=HTMX)


def found(client, **query):
    return names_on(search(client, **query))


def names_on(page):
    return [html.unescape(name) for name in re.findall('class="name"[^>]*>([^<]*)', page.text)]


def ask(client, query):
    return client.post(reverse("snacks:ask"), {"q": query}, headers=HTMX)


@pytest.fixture(params=["few matches", "many matches"])
def either_way(request, monkeypatch):
    if request.param == "many matches":
        monkeypatch.setattr("armybuilder.rules.snacks.matches.FEW", 0)


def test_search_forgives_case_accents_order_plurals_and_punctuation(client, pantry, either_way):
    assert found(client, q="BEARS gümmy") == ["Gummy bear"]
    assert found(client, q="nestle eight") == ["After Eight mint"]
    assert found(client, q="butter m&m’s") == ["M&M's peanut butter"]
    assert found(client, q="kitkat mini") == ["Kit Kat miniature"]
    assert found(client, q="ellyb") == found(client, q="\x00%_zzz") == []


def test_filters_narrow_by_faction_maker_spell_and_alcohol(client, pantry, either_way):
    assert found(client, faction="gummy", maker="hershey", q="cherry") == ["Twizzlers cherry bite"]
    assert found(client, faction="gummy", spell="vitamin_c") == ["Fruit leather roll"]
    assert found(client, q="beer", alcohol="without") == ["Root beer shot"]
    assert found(client, q="beer", alcohol="with") == ["Beer shot"]
    assert len(found(client, faction="pirates", page="x")) == 12


def test_the_allergen_filter_leaves_out_traces_and_the_unknown_too(client, db, either_way):
    labels = [
        Label(name="Unknown"),
        Label(name="Milky", allergens=("milk",)),
        Label(name="Dusted", allergens=("gluten",), traces=("milk",)),
        Label(name="Safe", allergens=("gluten",)),
    ]
    Snack.objects.store(map(Snack.from_label, labels))
    assert found(client, without="milk") == ["Safe"]
    assert found(client, without="milk", group="unknown") == ["Unknown"]


def test_show_more_walks_through_every_match_once(client, pantry):
    page = search(client, faction="cookies")
    more = html.unescape(re.search('hx-get="([^"]*)"', page.text)[1])
    rest = client.get(more, headers=HTMX)
    names = names_on(page) + names_on(rest)
    assert len(names) == len(set(names)) == 19
    assert "Show more" not in rest.text


def test_stats_show_for_the_armys_ruleset_in_few_queries(
    guest, army, pantry, django_assert_max_num_queries
):
    assert "costs\xa06.6\xa0g" in search(guest, army=army.id).text
    army.ruleset = "lite"
    army.save()
    with django_assert_max_num_queries(5):  # Player, army, own snacks, stamps, and the page.
        page = search(guest, army=army.id).text
    assert "costs\xa09\xa0kcal" in page
    assert reverse("armies:add-unit", args=[army.id]) in page


def test_only_the_owner_gets_add_buttons_for_an_army(new_guest, army, pantry):
    assert army.id not in search(new_guest(), army=army.id).text


def test_the_service_is_asked_only_on_request_and_then_credited(client, service):
    assert "Ask Open Food Facts" in search(client, q=BEARS).text
    assert service.calls == []
    assert f'value="{BEARS}"' in ask(client, "jungle").text
    assert "ODbL" in ask(client, BEARS).text
    assert found(client, q="012345678905") == found(client, q="haribo") == ["Jungle Gummy Bears"]


def test_three_failures_have_three_messages_and_each_offers_the_form(client, service, settings):
    pages = {"Not found": ask(client, UNKNOWN)}
    service.reply = 429, ERROR_PAGE
    pages["is busy"] = ask(client, BEARS)
    settings.OFF_URL = "unset://nowhere"
    pages["this site cannot reach"] = ask(client, BEARS)
    for message, page in pages.items():
        assert [each for each in pages if each in page.text] == [message]
        assert f'href="{reverse("snacks:type")}?barcode=' in page.text


def test_the_download_has_the_licence_and_the_fetched_snacks_alone(
    guest, service, pantry, monkeypatch
):
    monkeypatch.setattr("armybuilder.views.pantry.DOWNLOAD_BATCH", 1)
    look_up(CRISPS)
    bears = look_up(BEARS)
    bears.copy_for(guest.player, bears.label)
    download = json.loads(guest.get(reverse("snacks:download")).getvalue())
    assert "ODbL" in download["licence"]
    assert [snack["barcode"] for snack in download["snacks"]] == [CRISPS, BEARS]
