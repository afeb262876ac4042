import pytest
from playwright.sync_api import expect

from tests.browser.driving import faults
from tests.openfoodfacts_stand_in import BEARS, StandIn
from tests.photos import barcode_photo
from tests.server import Server


@pytest.fixture
def stand_in():
    with StandIn() as running:
        yield running


@pytest.fixture
def server(stand_in, tmp_path):
    with Server(tmp_path, **stand_in.environment) as running:
        yield running


@pytest.mark.long
def test_snacks_join_an_army_by_camera_and_by_search_until_the_service_hangs(new_page, stand_in):
    page = new_page(phone=True)
    page.goto("/snacks/?q=gummy+worm")
    page.get_by_role("link", name="Gummy worm", exact=True).click()
    page.get_by_role("button", name="Start a Warmunchies army").click()
    search, units = page.get_by_role("searchbox"), page.locator("#unit-count")

    page.locator("#tab-pantry").check()
    photo = {"name": "wrapper.jpg", "mimeType": "image/jpeg", "buffer": barcode_photo(BEARS)}
    page.get_by_label("Scan").set_input_files(photo)
    expect(search).to_have_value(BEARS)
    page.get_by_role("button", name="Dietary").click()
    expect(page.locator(".listing")).to_contain_text("Yours")
    assert faults(page) == []
    page.get_by_role("button", name="Add Jungle Gummy Bears").click()
    expect(units).to_have_text("2")

    search.fill("paprika")
    expect(page.get_by_text("Nothing here matches")).to_be_visible()
    page.get_by_role("button", name="Ask Open Food Facts").click()
    page.get_by_role("button", name="Paprika Crisps").press("Enter")  # A click is a double tap.
    page.get_by_role("link", name="Add Paprika Crisps").click()
    page.get_by_label("Pieces").fill("12")
    page.keyboard.press("Enter")
    expect(units).to_have_text("3")

    page.goto("/snacks/?q=reese")
    peanut_cup = page.get_by_role("link", name="Reese's peanut butter cup")
    expect(page.locator(".listing").first).to_contain_text("Contains peanuts")
    page.get_by_role("link", name="My diet").click()
    page.get_by_label("Peanuts").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", name="Contains or may contain peanuts")).to_be_visible()
    page.go_back()
    page.go_back()
    expect(page.get_by_text("Allergic to peanuts")).to_be_visible()
    expect(peanut_cup).to_have_count(0)
    page.get_by_role("link", name="Show them").press("Enter")
    expect(peanut_cup).to_be_visible()
    assert faults(page) == []

    stand_in.hanging = True
    page.goto("/snacks/?q=something+else")
    page.get_by_role("button", name="Ask Open Food Facts").click()
    expect(page.get_by_text("Looking it up")).to_be_visible()
    search.fill("pretzel")
    expect(page.get_by_role("link", name="Pretzel twist", exact=True)).to_be_visible()
