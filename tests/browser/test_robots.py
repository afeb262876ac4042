import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import faults

PIXELS_AN_INCH = 96


def on_screen(page, x, y):
    """Where a point of the table, in inches, is in the window."""
    script = """([x, y]) => new DOMPoint(x, y)
        .matrixTransform(document.querySelector("svg.board").getScreenCTM()).toJSON()"""
    point = page.evaluate(script, [x * 100, y * 100])
    return point["x"], point["y"]


def play(page, action):
    number = page.locator("#table").get_attribute("data-number")
    action()
    page.wait_for_selector(f'#table:not([data-number="{number}"])')


def tap(page, x, y):
    play(page, lambda: page.mouse.click(*on_screen(page, x, y)))


def drag(page, start, end):
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, *end), steps=3)
    play(page, page.mouse.up)


def test_a_named_robot_fights_to_the_end_on_a_phone_and_is_saved_and_printed(new_page):
    page = new_page(phone=True)
    page.goto("/play/robots/")
    page.get_by_label("Robot's name").first.fill("Clank")
    page.get_by_role("radio", name="Carrot").first.check()
    page.get_by_label("Played by").nth(1).select_option("local")
    page.get_by_role("button", name="Start the battle").click()
    log = page.locator("#log")
    expect(log).to_contain_text("builds Clank: Armor")

    # Both stand along the bottom edge, which every layout leaves clear.
    tap(page, 8, 23)
    tap(page, 19, 23)
    drag(page, (8, 23), (17, 23))
    expect(log).to_contain_text('moves 3.5"')
    expect(page.locator(".odds-tag")).to_contain_text("% to hit")
    assert faults(page) == []

    # Every action from here is an attack, by keyboard.
    while not page.locator(".ending").count():
        play(page, lambda: page.locator(".robot.target").press("Enter"))
    expect(page.locator("#prompt")).to_contain_text("is the last robot standing")
    expect(page.locator(".ending")).to_contain_text("Luck")

    page.get_by_role("button", name="Save Clank").click()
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
