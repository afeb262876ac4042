"""The kits for playing on a real table, as Chromium prints them."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import open_drawer

PIXELS_AN_INCH = 96


def printed(page):
    return [each.extract_text() for each in PdfReader(BytesIO(page.pdf(format="Letter"))).pages]


def test_next_zone_takes_four_pages_with_all_the_rules_on_the_first(page):
    page.goto("/rules/next_zone/kit/")
    rules, *others = printed(page)
    assert len(others) == 3
    assert "Espresso" in rules.replace(" ", "")


@pytest.mark.long
def test_a_saved_robot_gets_a_sheet_and_the_measuring_stick_is_true(page):
    page.goto("/play/robots/")
    page.get_by_label("Robot's name").first.fill("Clank")
    page.get_by_role("radio", name="Carrot").first.check()
    page.get_by_label("Played by").nth(1).select_option("local")
    page.get_by_role("button", name="Start the battle").click()
    with page.expect_navigation():
        open_drawer(page, "options").get_by_role("button", name="Save Clank").click()
    page.goto("/play/robots/")
    expect(page.get_by_label("Robot", exact=True).first).to_contain_text("Clank: Armor")

    page.goto("/rules/robots/kit/")
    rules, sheets = printed(page)
    assert "Be the last one standing" in rules
    assert "Clank" in sheets
    page.emulate_media(media="print")
    stick = page.locator(".cutouts rect").first.evaluate("r => r.getBoundingClientRect().width")
    assert stick == pytest.approx(7 * PIXELS_AN_INCH, abs=1)


@pytest.mark.long
def test_a_saved_bag_of_warriors_is_printed(page):
    page.goto("/play/warriors/")
    for colour, count in {"Orange": "1", "Red": "2", "Blue": "1"}.items():
        page.get_by_label(f"{colour} pieces").first.fill(count)
    page.get_by_label("Save it as").first.fill("Last four")
    page.get_by_label("Played by").last.select_option("Someone on this device")
    page.get_by_role("button", name="Start the battle").click()
    page.wait_for_url("**/battles/*/")

    page.goto("/rules/warriors/kit/")
    page.get_by_label("First bag").select_option("Last four (4 pieces)")
    expect(page.get_by_role("heading", name="Last four")).to_be_visible()
    assert len(printed(page)) == 4
