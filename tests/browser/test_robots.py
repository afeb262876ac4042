import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import faults, open_drawer, settle, state

PIXELS_AN_INCH = 96


def on_screen(page, x, y):
    """Where a point of the table, in inches, is in the window."""
    settle(page)
    table = page.locator(".board-ground").bounding_box()
    return table["x"] + table["width"] * x / 36, table["y"] + table["height"] * y / 24


def test_a_named_robot_fights_to_the_end_and_is_saved_and_printed(new_page):
    page = new_page()
    page.goto("/play/robots/")
    page.get_by_label("Robot's name").first.fill("Clank")
    page.get_by_role("radio", name="Carrot").first.check()
    page.get_by_label("Played by").nth(1).select_option("local")
    page.get_by_role("button", name="Start the battle").click()
    log = page.locator("#log")

    # Both stand along the bottom edge, which every layout leaves clear.
    for x in 8, 19:
        page.mouse.click(*on_screen(page, x, 23))
        expect(log).to_contain_text("is placed" if x == 8 else 'stands 10"')
    page.mouse.move(*on_screen(page, 8, 23))
    page.mouse.down()
    page.mouse.move(*on_screen(page, 14, 23), steps=3)
    page.mouse.up()
    expect(log).to_contain_text('moves 3.5"')
    settle(page)
    expect(page.locator(".piece-tag")).to_contain_text("% hit")
    assert faults(page) == []

    # Every action from here is a shot, by keyboard.
    while state(page) != "over":
        page.locator(".look-target").press("Enter")
        settle(page)
    expect(page.locator("#prompt")).to_contain_text("is the last robot standing")

    page.get_by_role("region", name="The result").get_by_role("button", name="Close").click()
    open_drawer(page, "options").get_by_role("button", name="Save Clank").click()
    page.wait_for_load_state()
    page.goto("/play/robots/")
    expect(page.get_by_label("Robot", exact=True).first).to_contain_text("Clank: Armor")

    page.goto("/rules/robots/kit/")
    rules, sheets = (p.extract_text() for p in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "Be the last one standing" in rules
    assert "Clank" in sheets
    page.emulate_media(media="print")
    stick = page.locator(".cutouts rect").first.evaluate("r => r.getBoundingClientRect().width")
    assert stick == pytest.approx(7 * PIXELS_AN_INCH, abs=1)
