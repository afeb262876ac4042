from django.urls import reverse

from armybuilder.models import Snack
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.typical_pieces import with_estimated_piece

CRISPS = Label(name="Crisps", faction="chips", serving_g=38, per_100g={"kcal": 500})


def stored(label):
    Snack.objects.store([Snack.from_label(label)])
    return Snack.objects.get()


def test_one_tap_accepts_a_typical_piece_and_adds_the_unit(guest, army):
    url = f"{reverse('snacks:weigh', args=[stored(CRISPS).token])}?army={army.id}"
    assert "about <b>1.9 g</b>" in guest.get(url).text
    for _ in range(2):
        guest.post(url, {"typical": ""})
    army.refresh_from_db()
    [unit] = army.as_rules().units
    assert (unit.snack.pieces_per_serving, unit.snack.estimated) == (20, True)


def test_an_estimate_is_marked_until_the_snack_is_weighed(guest):
    snack = stored(with_estimated_piece(CRISPS, 2))
    assert "Estimate: 2 g a piece" in guest.get(reverse("snacks:pantry")).text
    assert "38 g, an estimated 19 pieces" in guest.get(snack.get_absolute_url()).text

    guest.post(reverse("snacks:weigh", args=[snack.token]), {"pieces": "10", "grams": "38"})
    assert "Estimate" not in guest.get(reverse("snacks:pantry")).text
    assert not snack.copies.get().label.corrected
