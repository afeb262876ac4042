import io
import struct
from collections import Counter

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image, ImageOps

from armybuilder.snacks.photos.barcodes import barcode_in
from armybuilder.snacks.photos.opening import UnreadablePhoto, open_photo
from tests.benchmarks import barcodes as benchmark
from tests.openfoodfacts_stand_in import BEARS, CRISPS, UNKNOWN
from tests.photos import barcode_photo, saved, symbol
from tests.shared_data import PHOTOS, require

NUTELLA = "3017620422003"


def read(content):
    return barcode_in(open_photo(io.BytesIO(content)))


def send(client, content, route="snacks:photo"):
    upload = SimpleUploadedFile("photo.jpg", content)
    return client.post(reverse(route), {"photo": upload}, headers={"HX-Request": "true"})


def jpeg_claiming(width, height):
    """A header is all that a refusal should need to read."""
    content = saved(Image.new("L", (17, 19)), "JPEG")
    return content.replace(struct.pack(">HH", 19, 17), struct.pack(">HH", height, width))


@pytest.mark.parametrize("tilt", [0, 17, 45, 90, 152])
def test_a_barcode_is_read_at_any_tilt(tilt):
    assert read(barcode_photo(BEARS, tilt=tilt)) == BEARS


@pytest.mark.parametrize(
    ("kind", "text", "options"),
    [
        ("DataBar", f"0{NUTELLA}", {}),
        ("DataBarStk", f"0{NUTELLA}", {}),
        ("DataBarExp", f"(01)0{NUTELLA}(3103)000750", {}),
        ("QRCode", f"https://example.com/01/0{NUTELLA}/10/AB1", {}),
        ("DataMatrix", f"https://id.gs1.org/01/0{NUTELLA}", {}),
        ("DataMatrix", f"(01)0{NUTELLA}(17)270101", {"gs1": True}),
    ],
)
def test_gs1_symbols_give_the_product(kind, text, options):
    assert read(saved(ImageOps.expand(symbol(text, kind, **options), 20, 255))) == NUTELLA


def test_an_advert_beside_the_bars_is_passed_over_and_a_second_product_is_not():
    def beside(other):
        pack = Image.new("L", (480, 520), 255)
        pack.paste(symbol(NUTELLA), (10, 10))
        pack.paste(other, (10, 280))
        return saved(pack)

    assert read(beside(symbol("20261231", "QRCode"))) == NUTELLA
    with pytest.raises(UnreadablePhoto, match="more than one barcode"):
        read(beside(symbol(BEARS)))


def test_bars_on_red_are_read_although_they_are_as_bright_as_it():
    assert read(saved(ImageOps.colorize(symbol(NUTELLA), (0, 100, 150), (255, 0, 0)))) == NUTELLA


def test_what_is_transparent_is_white():
    ink = Image.new("RGBA", (bars := symbol(NUTELLA)).size)
    ink.putalpha(ImageOps.invert(bars))
    assert read(saved(ink)) == NUTELLA


@pytest.mark.parametrize("file_type", ["HEIF", "AVIF", "WEBP"])
def test_phones_formats_are_read(file_type):
    assert read(saved(symbol(NUTELLA).crop((0, 0, 452, 64)).convert("RGB"), file_type)) == NUTELLA


def test_a_jpeg_of_200_megapixels_is_opened_at_a_fraction_of_its_size():
    content = jpeg_claiming(16320, 12240).ljust(40 * 2**20, b"\0")
    assert open_photo(io.BytesIO(content)).size == (4080, 3060)


def test_a_photo_is_looked_up_and_fills_the_search_box(client, service):
    page = send(client, barcode_photo(CRISPS)).text
    assert "Paprika Crisps" in page
    assert f'value="{CRISPS}"' in page


@pytest.mark.parametrize("pasted", ["(01)0{}", "https://fr.openfoodfacts.org/produit/{}/chips"])
def test_a_pasted_gs1_string_or_link_finds_the_product(client, service, pasted):
    assert "Paprika Crisps" in client.post(reverse("snacks:ask"), {"q": pasted.format(CRISPS)}).text
    assert "Paprika Crisps" in client.get("/snacks/", {"q": pasted.format(CRISPS)}).text


def test_a_photo_that_cannot_be_used_says_why(client, db):
    for size in [(60, 60), (1, 1), (3000, 1)]:
        assert "No barcode could be read" in send(client, saved(Image.new("1", size))).text
    assert "not a JPEG" in send(client, barcode_photo(BEARS)[:900]).text
    assert "limit is 30 megapixels" in send(client, saved(Image.new("1", (6000, 6000)))).text
    assert "limit is 210 megapixels" in send(client, jpeg_claiming(60_000, 60_000)).text
    assert "20 MB" in send(client, bytes(20 * 2**20 + 1)).text


def test_a_frame_of_the_live_camera_gives_its_barcode_or_none(client, db):
    assert send(client, barcode_photo(BEARS, tilt=5), "snacks:frame").json() == {"barcode": BEARS}
    assert send(client, b"?", "snacks:frame").json() == {"barcode": None}


def test_a_bagful_is_listed_in_order_and_only_its_newest_is_looked_up(client, service):
    def bagful(*barcodes):
        sent = {"barcodes": " ".join(barcodes), "ask": barcodes[0]}
        return client.post(reverse("snacks:bagful"), sent).text

    assert "Paprika Crisps" not in bagful(BEARS, CRISPS)
    bagful(CRISPS, BEARS)
    page = bagful(UNKNOWN, CRISPS, BEARS)
    assert page.index("Not found") < page.index("Paprika Crisps") < page.index("Jungle Gummy")
    assert f"?barcode={UNKNOWN}" in page


@pytest.mark.long
def test_real_photos_are_read_and_hardly_ever_as_another_product():
    require(PHOTOS.is_dir(), "This needs the real photos in ../shared/photos.")
    verdicts = Counter(map(benchmark.verdict, benchmark.photos()))
    assert verdicts["right"] >= 0.85 * verdicts.total() > 0
    assert verdicts["wrong"] <= 1
