import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from armybuilder.rules.armies.army_file import write_army
from armybuilder.rules.armies.samples import sample_armies
from tests.armies import army, lump, squad, vehicle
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
    page.evaluate("scrollBy(0, -40)")  # At its very end, a page has no room left to scroll.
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


def test_the_page_shows_what_is_saved(page):
    start_army(page, "Gummy bear")
    cards, limit = page.locator("#units h3"), page.get_by_label("Limit")
    page.get_by_role("button", name="Add Gummy worm", exact=True).dblclick(delay=60)
    page.get_by_role("button", name="Add Gummy fish", exact=True).click()
    expect(cards).to_have_text(["Gummy bear", "Gummy worm", "Gummy fish"])
    page.get_by_role("button", name="Remove").nth(1).dblclick(delay=60)
    page.get_by_role("button", name="Move earlier").last.press("Enter")
    expect(cards).to_have_text(["Gummy fish", "Gummy bear"])
    page.get_by_role("button", name="Undo").press("Enter")
    expect(cards).to_have_text(["Gummy fish", "Gummy bear", "Gummy worm"])

    limit.fill("lots")
    page.get_by_label("Army's name").fill("Mine")
    page.keyboard.press("Enter")
    expect(limit).to_have_value("250")
    expect(page).to_have_title("Mine · Warmunchies")

    count = page.get_by_label("Models of Gummy bear")
    page.context.set_offline(True)
    count.fill("6")
    count.press("Enter")
    expect(page.locator("#toast")).to_contain_text("not saved")
    expect(count).to_have_value("4")
    page.context.set_offline(False)

    newer = page.context.new_page()
    newer.goto(page.url)
    expect(newer.locator("#units h3")).to_have_text(["Gummy fish", "Gummy bear", "Gummy worm"])
    newer.get_by_label("Limit").fill("0.3 kg")
    newer.keyboard.press("Enter")
    expect(newer.get_by_label("Limit")).to_have_value("300")
    page.get_by_label("Army's name").fill("Ours")
    page.keyboard.press("Enter")
    expect(limit).to_have_value("300")
    newer.evaluate("dispatchEvent(new Event('focus'))")
    expect(newer.get_by_label("Army's name")).to_have_value("Ours")

    page.get_by_label("Grams a die").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator(".listing", has_text="Gummy worm").first).to_contain_text("7 dice")


def printed(page, address, paper):
    page.goto(address)
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return ["".join(each.extract_text().split()) for each in pages]


def test_the_largest_vehicle_prints_on_whole_cards(page):
    part = squad(lump(200, "chocolate"), 2, "assorted", "aircraft", "open_air", "sour", "breakaway")
    content = write_army(army(vehicle(*[part] * 10)))
    page.goto("/armies/")
    page.set_input_files("[type=file]", {"name": "a.json", "mimeType": "", "buffer": content})
    page.get_by_role("button", name="Import").click()
    page.wait_for_selector(".builder")
    pages = printed(page, f"{page.url}print/", "Letter")
    tops = [text.count("BattleFacts") for text in pages]
    assert (tops, sum(tops)) == ([text.count("Allergens:") for text in pages], 2)
    assert "Part10:" in "".join(pages)


@pytest.mark.parametrize(("ruleset", "paper"), [("warmunchies", "A4"), ("lite", "Letter")])
def test_cards_never_split_and_the_sheet_is_one_page(page, ruleset, paper):
    slug, sample = next(iter(sample_armies(ruleset).items()))

    cards = printed(page, f"/armies/{slug}/print/?layout=cards", paper)
    tops = [text.count("BattleFacts") for text in cards]
    assert tops == [text.count("Allergens:") for text in cards]
    assert (tops[0] > 0, sum(tops)) == (True, len(sample.units))
    assert len(printed(page, f"/armies/{slug}/print/?layout=sheet", paper)) == 1


@pytest.mark.long
def test_a_format_by_price_is_made_built_to_and_shopped_for(page):
    page.goto("/formats/warmunchies/club/change/")
    page.get_by_label("Cost by").select_option("price")
    page.get_by_label("Limit", exact=True).fill("3,00 €")
    page.get_by_role("button", name="Make its link").click()
    page.get_by_role("button", name="Build an army").click()
    page.get_by_role("button", name="Add Gummy bear", exact=True).click()
    page.get_by_label("Weight").fill("264 g")
    page.get_by_label("Price", exact=True).fill("2")
    page.keyboard.press("Enter")
    expect(page.locator("#tally")).to_contain_text("€0.20 of €3.00")  # For 26.4 g.
    expect(page.locator("#bill")).to_contain_text("1 pack, €2.00")

    page.get_by_label("Format").select_option("club")
    expect(page.get_by_label("Limit, points")).to_have_value("250")
    expect(page.locator("#units .facts-cost summary")).to_contain_text("points")
