"""Warmunchies Lite, played through the page."""

from playwright.sync_api import expect

from tests.browser.driving import button, faults, tap


def tap_table(page, x, y):
    """At a share of the table's width and depth."""
    size = page.locator(".board").bounding_box()
    page.locator(".board").click(position={"x": x * size["width"], "y": y * size["height"]})


def test_a_battle_with_spells_is_played_to_the_end_on_a_phone(new_page):
    page = new_page(phone=True)
    page.goto("/play/lite/")
    page.get_by_label("Played by").last.select_option("Someone on this device")
    for seat in (0, 1):
        page.locator(f"[name=entry{seat}-army]").select_option("lunchbox-legion")
    page.get_by_role("button", name="Start the battle").click()
    log = page.locator("#log")

    tap(page, ".piece[aria-label*='Fig Archers'][role=button]")
    tap_table(page, 0.5, 0.5)
    expect(page.locator("#toast")).to_contain_text("own edge")
    tap(page, button("Deploy like this"), button("Deploy like this"))

    tap(page, ".piece.ready[aria-label*='Pop-Tart']", ".piece.target >> nth=0")
    expect(page.locator(button("Attack"))).to_contain_text("damage on average")
    page.keyboard.press("Enter")  # The target has kept the focus.
    expect(log).to_contain_text("with Pop-Tart Paladin:")
    tap_table(page, 0.5, 0.5)
    expect(log).to_contain_text("moves Pop-Tart Paladin")

    tap(page, button("Captain Snickers"), button("Cast a spell"), button("Phosphorus"))
    expect(page.locator(".odds-tag").first).to_be_visible()
    assert faults(page) == []
    tap(page, button("Cast Phosphorus") + " >> nth=0")
    expect(log).to_contain_text("casts Phosphorus with Captain Snickers")
    tap(page, button("Done"))

    tap(page, *[button("Hold everyone")] * 20)
    expect(page.locator("#prompt")).to_contain_text("After round 10")
