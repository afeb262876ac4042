"""A phone beside a bowl of snacks."""

import pytest
from playwright.sync_api import expect

from armybuilder.rules.armies.samples import sample_armies
from tests.browser.driving import button, expect_frame, frame_number, settle, tap

TARGET = ".piece-card[data-look=target]"
WAKE_LOCK = "navigator.wakeLock.request = async (kind) => (window.keptAwake = kind)"


@pytest.mark.long
def test_a_bowl_is_played_with_real_dice_through_a_lost_connection(new_page):
    page = new_page(phone=True)
    page.add_init_script(WAKE_LOCK)
    page.goto("/real-snacks/")
    page.get_by_label("Chocolate sandwich cookie").fill("4")
    page.get_by_role("button", name="Split it, and play").click()
    settle(page)
    expect(page.locator(".lay-out").first).to_contain_text("2 chocolate sandwich cookies")
    assert page.evaluate("window.keptAwake") == "screen"
    tap(page, button("tap their faces"))

    number = frame_number(page)
    page.route("**/act/", lambda route: route.abort())
    page.locator(button("Done moving")).click()
    expect(page.locator("#unsent")).to_be_visible()
    page.reload()
    settle(page)
    expect(page.locator("#unsent")).to_be_visible()
    page.unroute("**/act/")
    expect_frame(page, number + 1)

    tap(page, TARGET, button("3–6"), button("In the open"))
    for face in "61":  # Two sixes against two ones, and Tough ignores one hit.
        tap(page, *[f".keys [aria-label='{face}']"] * 2, "#entry .done")
    expect(page.locator(".piece-card.bitten")).to_contain_text("3/4 dice")


def test_the_printed_ruler_is_true_to_size(page):
    page.goto(f"/armies/{next(iter(sample_armies('warmunchies')))}/print/")
    page.emulate_media(media="print")
    strip = page.locator(".ruler .strip").first.evaluate("r => r.getBoundingClientRect().width")
    assert strip == pytest.approx(6 * 96, abs=1)
    expect(page.locator(".ruler").first).to_contain_text("6–9″: −2 dice each")
