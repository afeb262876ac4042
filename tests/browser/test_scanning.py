import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.driving import faults
from tests.drawn_panels import PANELS
from tests.openfoodfacts_stand_in import BEARS, CRISPS, StandIn
from tests.photos import barcode_photo, saved
from tests.server import Server


@pytest.fixture
def phone_with_camera(browser, chromium, tmp_path):
    """Its camera shows two wrappers in turn."""
    film = tmp_path / "bagful.mjpeg"
    film.write_bytes(b"".join(barcode_photo(code, tilt=4) * 25 for code in (BEARS, CRISPS)))
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]
    filming = browser.browser_type.launch(executable_path=chromium, args=["--disable-gpu", *flags])
    # A server of its own, since what is scanned is stored for everybody.
    with StandIn() as service, Server(tmp_path, **service.environment) as server:
        yield filming.new_page(base_url=server.url, viewport=PHONE, permissions=["camera"])
        filming.close()


@pytest.mark.long
def test_the_live_camera_lists_a_bagful_that_outlives_the_page(phone_with_camera):
    page = phone_with_camera
    page.goto("/snacks/")
    page.evaluate("navigator.mediaDevices.enumerateDevices()")  # As the page is doing.
    page.get_by_title("Scan a barcode").click()
    names = page.locator(".bagful .name")
    expect(names).to_have_count(2)
    assert sorted(names.all_inner_texts()) == ["Jungle Gummy Bears", "Paprika Crisps"]

    track = page.evaluate_handle("document.querySelector('video').srcObject.getTracks()[0]")
    page.get_by_role("button", name="Done").click()
    assert track.evaluate("track => track.readyState") == "ended"

    page.reload()
    expect(names).to_have_count(2)
    assert faults(page) == []
    page.get_by_role("button", name="Clear the list").click()
    expect(names).to_have_count(0)


@pytest.mark.long
def test_a_photographed_panel_fills_the_form_in_while_the_snack_is_named(new_page):
    page = new_page(phone=True)
    page.goto("/snacks/type/")
    photo = {"name": "a.png", "mimeType": "image/png", "buffer": saved(PANELS["french"].photo())}
    page.get_by_label("Photograph the nutrition panel").set_input_files(photo)
    page.get_by_label("Name", exact=True).fill("Gaufrettes")
    expect(page.get_by_label("Salt, in")).to_have_value("0.24", timeout=60_000)
    page.get_by_label("Salt, in").focus()
    expect(page.locator(".panel-photo")).to_be_in_viewport()
    assert faults(page) == []

    page.get_by_role("button", name="Save to my pantry").click()
    expect(page.get_by_role("heading", name="Gaufrettes")).to_be_visible()
    expect(page.get_by_text("Contains milk, tree nuts")).to_be_visible()
