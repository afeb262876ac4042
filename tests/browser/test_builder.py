import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from armybuilder.samples import sample_armies
from tests.browser.driving import faults


def start_army(page, *snacks):
    page.goto("/armies/")
    page.get_by_role("button", name="New Warmunchies army").click()
    for added, name in enumerate(snacks, 1):
        page.get_by_role("button", name=f"Add {name}", exact=True).click()
        expect(page.locator("#units article")).to_have_count(added)


def test_edits_save_and_keep_the_focus_and_the_place(page):
    start_army(page, "Gummy bear", "Gummy worm")
    bears = page.get_by_role("article", name="Gummy bear")
    bears.get_by_text("Dice", exact=True).click()
    more = bears.get_by_role("button", name="One more")
    more.scroll_into_view_if_needed()
    place = more.bounding_box()["y"]
    for _ in range(4):
        more.press("Enter")
    expect(page.locator("#problems")).to_contain_text("this is 52.8 g")
    expect(bears.get_by_text("3 pieces × 2.2 g = 6.6 g, so 1 die").first).to_be_visible()
    expect(more).to_be_focused()
    assert more.bounding_box()["y"] == pytest.approx(place, abs=2)

    bears.get_by_role("button", name="Move later").press("Enter")
    expect(page.locator("#units h3")).to_have_text(["Gummy worm", "Gummy bear"])
    bears.get_by_role("button", name="Remove").press("Enter")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    expect(page.locator("#tally")).to_contain_text("30 of 250 g")
    page.keyboard.press("Enter")
    expect(page.locator("#tally")).to_contain_text("83 of 250 g")
    page.reload()
    expect(page.locator("#units h3")).to_have_text(["Gummy worm", "Gummy bear"])


def test_a_phone_builds_a_vehicle_across_two_tabs(new_page):
    page = new_page(phone=True)
    start_army(page, "Gummy fish", "Gummy worm")
    expect(page.locator("#tally")).to_contain_text("60 of 250 g")
    page.get_by_role("radio", name="Army").check()
    worms = page.get_by_role("article", name="Gummy worm")
    worms.get_by_text("Customise").click()
    worms.get_by_role("checkbox", name="Flexible (melee)").check()
    worms.get_by_role("checkbox", name="Flexible (shooting)").check()
    expect(worms.locator(".facts")).to_contain_text("Flexible (shooting)")
    expect(worms.locator(".facts")).not_to_contain_text("Flexible (melee)")
    worms.get_by_role("button", name="Join the unit before").click()
    expect(page.locator("#units h3")).to_have_text(["Gummy fish vehicle"])
    expect(page.locator("#units article")).to_be_focused()
    expect(page.locator("#tally")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert faults(page) == []


@pytest.mark.parametrize(("ruleset", "paper"), [("warmunchies", "A4"), ("lite", "Letter")])
def test_cards_never_split_and_the_sheet_is_one_page(page, ruleset, paper):
    slug, sample = next(iter(sample_armies(ruleset).items()))

    def printed(layout):
        page.goto(f"/armies/{slug}/print/?layout={layout}")
        pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        return ["".join(each.extract_text().split()) for each in pages]

    cards = printed("cards")
    tops = [text.count("BattleFacts") for text in cards]
    assert tops == [text.count("Allergens:") for text in cards]
    assert (tops[0] > 0, sum(tops)) == (True, len(sample.units))
    assert len(printed("sheet")) == 1
