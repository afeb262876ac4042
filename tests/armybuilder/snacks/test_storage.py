from django.urls import reverse
from msgspec.structs import replace

from armybuilder.models import Snack
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pantry import branded_labels, pantry_labels

CRISPS = Label(name="Crisps", serving_g=30, barcode="12345670", source="openfoodfacts")


def test_loading_the_pantry_again_changes_nothing(pantry, django_assert_num_queries):
    before = list(Snack.objects.order_by("id").values())
    with django_assert_num_queries(1):
        Snack.objects.load_pantry()
    assert len(before) == 116
    assert list(Snack.objects.order_by("id").values()) == before


def test_an_older_revision_never_replaces_a_newer(db):
    Snack.objects.store([Snack.from_label(CRISPS, revised=200)])
    older = Snack.from_label(replace(CRISPS, name="Old"), revised=100)
    assert Snack.objects.store([older]) == {"unchanged": 1}
    assert Snack.objects.get().label == CRISPS


def test_search_follows_a_snack_that_is_renamed(db):
    for name in ("Crisps", "Straws"):
        Snack.objects.store([Snack.from_label(replace(CRISPS, name=name))])
    assert (Snack.objects.matching("crisps").count(), Snack.objects.matching("straw").count()) == (
        0,
        1,
    )


def test_a_newer_label_keeps_the_players_answers_and_spares_a_corrected_one(db):
    answered = replace(CRISPS, pieces_per_serving=12, faction="chips")
    Snack.objects.store([Snack.from_label(CRISPS)])
    assert Snack.objects.newer_than([CRISPS, answered]) == [None, None]

    Snack.objects.store([Snack.from_label(replace(CRISPS, per_100g={"kcal": 500}))])
    frozen = [answered, replace(answered, corrected=True), Label(name="Typed")]
    updates = Snack.objects.newer_than(frozen)
    assert updates == [replace(answered, per_100g={"kcal": 500}), None, None]


def test_the_admin_edits_shared_snacks_only_and_checks_them(admin_client, guest):
    Snack.objects.store([Snack.from_label(CRISPS)])
    shared = Snack.objects.get()
    shared.copy_for(guest.player, replace(CRISPS, name="Secret crisps"))
    listing = admin_client.get(reverse("admin:armybuilder_snack_changelist"), {"q": "crisps"})
    assert list(listing.context["cl"].result_list) == [shared]

    url = reverse("admin:armybuilder_snack_change", args=[shared.pk])
    refusal = admin_client.post(url, {"data": '{"name": "X", "faction": "pirates"}'})
    assert "no faction called" in refusal.text
    admin_client.post(url, {"data": '{"name": "Renamed"}'})
    admin_client.post(reverse("admin:armybuilder_snack_add"), {"data": '{"name": "Renamed too"}'})
    assert Snack.objects.matching("renamed").count() == 2


def test_a_database_of_the_starter_snacks_gains_the_branded_and_keeps_its_own(pantry):
    before = list(Snack.objects.order_by("id").values())
    Snack.objects.load_pantry([*pantry_labels(), *branded_labels()[:2]])
    *kept, bears, oreo = Snack.objects.listed_for(None).values()
    assert kept == before
    assert (bears["data"]["name"], oreo["data"]["name"]) == ("Haribo Goldbears", "Oreo")
