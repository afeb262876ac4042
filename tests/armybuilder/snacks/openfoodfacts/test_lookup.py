import json
import tomllib
from datetime import timedelta

import pytest
from django.utils import timezone

from armybuilder.models import CachedAnswer, Snack
from armybuilder.snacks.openfoodfacts import client
from armybuilder.snacks.openfoodfacts.client import Busy, NoAnswer, NotFound, Offline
from armybuilder.snacks.openfoodfacts.lookup import look_up, search
from armybuilder.snacks.openfoodfacts.product import Product
from tests.openfoodfacts_stand_in import BEARS, ERROR_PAGE, UNKNOWN, product
from tests.server import ROOT, free_port


def test_a_product_is_fetched_once_from_the_pinned_api_and_says_who_asks(service, settings):
    settings.OFF_CONTACT = "club@example.org"
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]

    assert look_up(BEARS) == look_up(BEARS)

    [call] = service.calls
    assert call.path == f"/api/v3.5/product/{BEARS}"
    assert call.user_agent == f"Warmunchies/{version} (club@example.org)"
    assert look_up(BEARS).label.per_100g["sodium_mg"] == 40


@pytest.mark.parametrize("codes", [("04252614", "0042100005264"), ("0042100005264", "04252614")])
def test_a_product_is_found_under_its_twin_barcode(service, codes):
    asked, filed = codes
    service.products[filed] = product(filed, "Mints", {"sugars": 90})
    assert look_up(asked) == look_up(filed)
    assert len(service.calls) == 2


def test_a_miss_is_remembered_and_a_likely_typo_pointed_out(service):
    for _ in range(2):
        with pytest.raises(NotFound, match=f"{UNKNOWN}.$"):
            look_up(UNKNOWN)
    assert len(service.calls) == 1
    with pytest.raises(NotFound, match="mistyped"):
        look_up("4000000000021")


@pytest.mark.parametrize(
    "reply",
    [
        (200, {"status": 0, "status_verbose": "no code or invalid code"}),
        (404, {"result": {"id": "product_found_with_a_different_product_type"}}),
        (200, {"status": "success", "result": {"id": "product_found"}, "product": {}}),
    ],
)
def test_other_ways_of_having_no_label_are_not_found_too(service, reply):
    service.reply = reply
    with pytest.raises(NotFound):
        look_up(BEARS)
    assert not Snack.objects.exists()


@pytest.mark.parametrize(
    "reply",
    [
        *((status, ERROR_PAGE) for status in (200, 302, 404, 429, 500, 503)),
        *((200, body) for body in ([], {}, {"product": 3}, b"\xff")),
        (500, {"status": 0}),
    ],
)
def test_any_other_failure_is_busy_and_is_never_remembered(service, reply):
    service.reply = reply
    with pytest.raises(Busy):
        look_up(BEARS)
    with pytest.raises(Busy):
        search("bears")
    service.reply = None
    assert look_up(BEARS).label.name == search("bears")[0].name == "Jungle Gummy Bears"


def test_no_connection_is_offline(db, settings):
    settings.OFF_URL = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(Offline, match="this site cannot reach"):
        look_up(BEARS)


def test_a_hanging_service_is_given_up_on_and_holds_three_calls_at_most(service, monkeypatch):
    monkeypatch.setattr(client, "DEADLINE_SECONDS", 0.1)
    service.hanging = True
    for _ in range(6):
        with pytest.raises(NoAnswer, match="did not answer"):
            look_up(BEARS)
    assert 1 <= len(service.calls) <= 3


def test_a_burst_stays_within_the_limits_and_says_how_long_to_wait(service):
    for number in range(20):
        with pytest.raises(NotFound if number < 15 else Busy):
            look_up(str(4_100_000_000_000 + number))
    for number in range(10):
        with pytest.raises(NotFound):
            search(f"snack {number}")
    with pytest.raises(Busy, match=r"in \d+ seconds"):
        search("one more")
    assert len(service.calls) == 15 + 10


def test_an_old_label_is_fetched_again_and_serves_if_that_fails(service):
    before = look_up(BEARS)
    Snack.objects.update(fetched=timezone.now() - timedelta(days=31))
    service.reply = 503, ERROR_PAGE
    assert look_up(BEARS).label == before.label

    service.reply = None
    service.products[BEARS] = product(BEARS, "New bears", {"sugars": 1})
    after = look_up(BEARS)
    assert (after.token, after.label.name) == (before.token, "New bears")


def test_a_search_is_sent_as_plain_words_and_remembered(service):
    assert search('GUMMY: "bears" (') == search("gummy bears")
    assert [call.query["q"] for call in service.calls] == ["gummy bears"]


@pytest.mark.parametrize("body", [{"hits": [], "timed_out": True}, {"hits": [], "errors": ["x"]}])
def test_a_search_that_failed_is_not_an_empty_one(service, body):
    service.reply = 200, body
    with pytest.raises(Busy):
        search("bears")


@pytest.mark.parametrize(("language", "name"), [("fr", "Oursons"), ("de", "Saure Pommes")])
def test_a_name_in_another_language_is_searched_too(service, language, name):
    service.products[UNKNOWN] = product(UNKNOWN, "", {}, **{f"product_name_{language}": name})
    assert [hit.name for hit in search(name)] == [name]


def test_a_search_that_finds_nothing_is_kept_for_an_hour_only(service):
    with pytest.raises(NotFound):
        search("nothing")
    assert CachedAnswer.objects.get().expires < timezone.now() + timedelta(hours=1)


def test_a_reply_is_named_in_whatever_language_it_has(service):
    service.products[BEARS] = product(BEARS, "Produit inconnu", {}, product_name_pl="Ptasie")
    assert look_up(BEARS).label.name == "Ptasie"


@pytest.mark.parametrize(("revised", "stay"), [(100, True), (None, True), (101, False)])
def test_b_vitamins_that_a_reply_of_the_same_revision_lacks_stay(service, revised, stay):
    vitamins = {"vitamin-b1": 0.001, "vitamin-b2": 0.001, "vitamin-b6": 0.001}
    vitamins |= {"vitamin-b9": 2e-4, "vitamin-b12": 2e-6}
    row = product(BEARS, "Bears", {"sugars": 50} | vitamins, serving_size="30 g")
    label = Product.from_json(json.dumps(row).encode()).label(BEARS)
    Snack.objects.store([Snack.from_label(label, revised=100)])
    Snack.objects.update(fetched=timezone.now() - timedelta(days=31))

    reply = product(BEARS, "Bears", {"sugars": 51}, serving_size="30 g", last_modified_t=revised)
    service.products[BEARS] = reply

    assert look_up(BEARS).label.per_100g == (label.per_100g if stay else {}) | {"sugars_g": 51}
    assert Snack.objects.matching("", having=["vitamin_b12"]).exists() == stay
