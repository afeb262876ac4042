"""The form and the command. Text recognition is stood in for, except in the last tests."""

import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from PIL import Image

from armybuilder.models import Snack
from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.panels.reading import UNREAD, UNSURE
from armybuilder.snacks.openfoodfacts.lookup import look_up
from armybuilder.snacks.photos import panels, worker
from armybuilder.snacks.photos.ocr import Looks
from armybuilder.snacks.photos.opening import UnreadablePhoto
from tests.drawn_panels import PANELS, figures_of
from tests.openfoodfacts_stand_in import BEARS, CRISPS
from tests.photos import barcode_photo, saved

US, FRENCH = PANELS["us_2016"], PANELS["french"]
BLANK = Image.new("RGB", (40, 40))
TYPE = reverse("snacks:type")


@pytest.fixture
def camera_sees(monkeypatch):
    def show(panel):
        looks = panel and Looks([panel.boxes()], BLANK)
        monkeypatch.setattr(panels, "find_spec", lambda name: True)
        monkeypatch.setattr(worker.WORKER, "look_at", lambda photo: looks)

    return show


def photograph(client, address=TYPE, content=None, **typed):
    photo = SimpleUploadedFile("photo.png", content or saved(BLANK))
    return client.post(address, {**typed, "photo": photo})


def as_shown(page):
    return {box.name: box.value() for box in page.context["form"] if box.value() is not None}


def confirm(client, page, address=TYPE, **changes):
    client.post(f"{address}?style={page.context['form'].style}", as_shown(page) | changes)
    return client.player.snacks.get().label


def marks(page):
    form = page.context["form"]
    return {row.name: row.warning for row in form.main_rows + form.other_rows if row.warning}


def scan(*arguments):
    call_command("scan", *map(str, arguments), stdout=(output := io.StringIO()))
    return json.loads(output.getvalue())["photos"] if "--json" in arguments else output.getvalue()


def test_a_photo_fills_the_form_in_and_nothing_is_saved_until_it_is_confirmed(guest, camera_sees):
    camera_sees(US)
    page = photograph(guest, name="Cookies")
    assert '<img src="data:image/jpeg;base64,/9j/' in page.text
    assert not Snack.objects.exists()

    label = confirm(guest, page, kcal="150")
    assert (label.name, label.serving_g, label.pieces_per_serving) == ("Cookies", 34, 3)
    assert (label.per_serving("kcal"), label.per_serving("sodium_mg")) == (150, 135)
    assert set(label.allergens) == {"gluten", "milk", "soybeans"}
    assert label.traces == ("peanuts",)


def test_a_european_panel_opens_the_european_form_whatever_was_typed(guest, camera_sees):
    camera_sees(FRENCH)
    page = photograph(guest, name="Gaufrettes", fat_g="lots")
    assert as_shown(page)["salt_g"] == "0.24"
    assert confirm(guest, page).per_100g["fat_g"] == 30.5


def test_marks_and_the_photo_outlast_a_refusal_and_a_second_photo_fills_gaps(guest, camera_sees):
    camera_sees(US.misread(("135mg", "735mg"), ("Fat 7g", "Fat 79")))
    refused = guest.post(TYPE, as_shown(photograph(guest)))
    assert marks(refused) == {"Fat": UNSURE, "Sodium": UNREAD}
    assert "data:image/jpeg" in refused.text

    camera_sees(US.misread(("Protein 1g", "")))
    second = photograph(guest, **as_shown(refused))
    assert not {"Fat", "Sodium", "Protein"} & marks(second).keys()
    assert (as_shown(second)["sodium_mg"], as_shown(second)["protein_g"]) == ("135", "1")


@pytest.mark.parametrize(("ticked", "contains"), [(["milk"], ("milk",)), ([], ())])
def test_what_the_ingredients_name_rules_nothing_out(guest, camera_sees, ticked, contains):
    camera_sees(FRENCH.misread(("Contient : lait, noisettes.", "Ingrédients : sucre, lait.")))
    page = photograph(guest, name="Gaufrettes")
    assert as_shown(page)["seen_allergens"] == ["milk"]
    allergens = allergens_of(confirm(guest, page, seen_allergens=ticked))
    assert (allergens.contains, allergens.is_complete) == (contains, False)


def test_a_stored_label_keeps_the_lines_and_allergens_that_the_photo_lacks(guest, camera_sees):
    had = {"kcal": 100, "niacin_mg": 8}
    label = Label(name="Rounds", serving_g=100, per_100g=had, allergens=("eggs",), style="us")
    (snack := Snack.from_label(label, guest.player)).save()
    address = reverse("snacks:correct", args=[snack.token])
    camera_sees(US)
    label = confirm(guest, photograph(guest, address, **as_shown(guest.get(address))), address)
    assert (label.per_serving("kcal"), label.per_100g["niacin_mg"]) == (160, 8)
    assert {"eggs", "milk"} <= set(label.allergens)


def test_a_photo_that_cannot_be_read_says_so_and_leaves_what_was_typed(guest, camera_sees):
    camera_sees(None)
    for content, why in [(None, "No nutrition panel could be read"), (b"?", "not a JPEG")]:
        page = photograph(guest, content=content, kcal="12")
        assert why in page.text
        assert (as_shown(page)["kcal"], page.context["form"].errors) == ("12", {})


def test_without_the_extra_the_page_and_the_command_say_how_to_get_it(guest, monkeypatch):
    monkeypatch.setattr(panels, "find_spec", lambda name: None)
    for page in (guest.get(TYPE), photograph(guest)):
        assert "[ocr]" in page.text
        assert 'type="file"' not in page.text
    with pytest.raises(CommandError, match=r"\[ocr\]"):
        scan(__file__, "--label")


def test_scan_gives_each_barcode_and_its_stored_label(db, service, tmp_path, monkeypatch):
    monkeypatch.setattr("armybuilder.management.commands.scan.prepare_database", dict)
    look_up(BEARS)
    files = [tmp_path / name for name in "abc"]
    for file, content in zip(files, [*map(barcode_photo, (BEARS, CRISPS)), b""], strict=True):
        file.write_bytes(content)
    known, unknown, damaged = scan(*files, "--json")
    assert (known["barcode"], known["snack"]["name"]) == (BEARS, "Jungle Gummy Bears")
    assert (unknown["barcode"], unknown["snack"]) == (CRISPS, None)
    assert (damaged["file"], damaged["barcode"]) == (str(files[2]), None)
    assert "not a JPEG" in damaged["warnings"][0]
    with pytest.raises(CommandError, match="no file called"):
        scan(tmp_path / "d")


def test_scan_gives_a_panel_per_100_g_with_its_doubts(camera_sees, tmp_path):
    camera_sees(FRENCH.misread(("6,3 g", "63 g")))
    (file := tmp_path / "wafers.png").write_bytes(saved(BLANK))
    (found,) = scan(file, "--label", "--json")
    assert (found["snack"]["name"], found["snack"]["per_100g"]["protein_g"]) == ("wafers", 6.3)
    assert found["warnings"] == [f"Protein: {UNSURE}"]
    assert "Serving: 2 pieces (25 g)" in scan(file, "--label")


def test_a_photo_past_the_queue_is_turned_away(monkeypatch):
    monkeypatch.setattr(worker, "MOST_PHOTOS", 0)
    with pytest.raises(UnreadablePhoto, match="Other photos are being read"):
        worker.Worker().look_at(BLANK)


@pytest.mark.long
def test_the_worker_is_stopped_if_slow_and_then_reads_a_panel_any_way_up(monkeypatch):
    monkeypatch.setattr(worker, "MOST_SECONDS", 0)
    with pytest.raises(UnreadablePhoto, match="not finish"):
        panels.panel_of(BLANK)
    monkeypatch.undo()
    with pytest.raises(UnreadablePhoto, match="No nutrition panel"):
        panels.panel_of(BLANK)
    for panel, turn in [(US, 90), (FRENCH, 180)]:
        reading, _ = panels.panel_of(panel.photo().rotate(turn, expand=True))
        assert figures_of(reading) == pytest.approx(panel.figures)
    worker.WORKER.stop()
