"""The main job, end to end."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import (
    button,
    expect_frame,
    faults,
    frame_number,
    play_main_choice,
    state,
    tap,
)
from tests.openfoodfacts_stand_in import BEARS

MOST_ACTIONS = 200


def take_the_obvious_action(page):
    """Charge if it can, else press the main button, else the first."""
    if page.locator(button("Charge with")).count():
        tap(page, f"{button('Charge with')} >> nth=0")
    play_main_choice(page)
    return frame_number(page)


@pytest.mark.long
def test_from_a_barcode_to_the_end_of_a_battle_between_two_browsers(new_page):
    ann, bob = new_page(), new_page(phone=True)

    ann.goto("/")
    ann.get_by_role("button", name="Build an army").click()
    ann.get_by_role("searchbox").fill(BEARS)
    ann.get_by_role("button", name="Ask Open Food Facts").click()
    ann.get_by_role("button", name="Add Jungle Gummy Bears").click()
    # 12 pieces weigh 30 g, so two make a model of 5 g, and a serving is six models.
    expect(ann.locator(".facts-cost")).to_contain_text("30 g")
    builder = ann.url

    ann.get_by_role("link", name="Print").click()
    ann.wait_for_load_state()
    printed = PdfReader(BytesIO(ann.pdf(format="A4"))).pages[0].extract_text()
    assert re.search(r"Jungle\s*Gummy\s*Bears", printed)

    ann.goto(builder)
    ann.get_by_role("link", name="Fight").click()
    ann.get_by_label("Name").first.fill("Ann")
    ann.get_by_label("Played by").last.select_option("friend")
    ann.get_by_role("button", name="Start the battle").click()
    bob.goto(ann.get_by_label("Invitation link").input_value())
    bob.get_by_label("Name").fill("Bob")
    bob.get_by_label("Army").select_option("cocoa-crusade")
    bob.get_by_role("button", name="Take the seat").click()

    reloads = []
    for page in (ann, bob):
        expect_frame(page, 1)
        page.wait_for_load_state()
        page.on("framenavigated", reloads.append)
    for _ in range(MOST_ACTIONS):
        if state(ann) == "over":
            break
        mover, watcher = (ann, bob) if state(ann) == "deciding" else (bob, ann)
        expect(mover).to_have_title(re.compile("Your turn"))
        expect_frame(watcher, take_the_obvious_action(mover))

    results = tuple(page.locator("#prompt b").text_content() for page in (ann, bob))
    assert results in {("You win!", "Ann wins."), ("Bob wins.", "You win!"), ("Nobody wins.",) * 2}
    expect(bob.get_by_role("button", name="Rematch")).to_be_visible()
    assert reloads == []
    assert faults(bob) == []
