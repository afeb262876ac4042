"""Warmunchies, played through the page with both seats on one device."""

from playwright.sync_api import expect

from tests.browser.driving import button, faults, settle, tap


def piece(name):
    return f".piece[aria-label*='{name}']"


def test_a_player_deploys_boards_a_carrier_moves_and_shoots(page):
    page.goto("/play/warmunchies/")
    page.locator("[name=seat1-who]").select_option("local")
    for seat in (0, 1):  # Alike, so that it does not matter who wins the roll-off.
        page.locator(f"[name=entry{seat}-army]").select_option("cocoa-crusade")
    page.get_by_role("button", name="Start the battle").click()
    log = page.locator("#log")
    tap(page, button("Deploy for me"), button("Deploy for me"))

    tap(page, piece("Rolo Boarders") + ".look-ready")
    expect(page.locator(".area-move")).to_be_visible()
    expect(page.locator(button("Run"))).to_contain_text("It cannot shoot")
    tap(page, piece("Kit Kat Transport") + ".look-target")
    expect(log).to_contain_text("boarded Kit Kat Transport")

    tap(page, button("Advance everyone"))
    settle(page)
    expect(page.locator(".piece-tag:visible").first).to_be_visible()
    assert faults(page) == []
    page.locator("#choices .choice.primary").focus()
    page.keyboard.press("Enter")
    expect(log).to_contain_text(" shot ")
