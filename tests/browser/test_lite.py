"""Warmunchies Lite, played through the page."""

from playwright.sync_api import expect

from tests.browser.driving import button, faults, frame_number, tap


def test_squads_are_picked_attack_and_cast_on_a_phone(new_page):
    page = new_page(phone=True)
    page.goto("/play/lite/")
    page.locator("[name=seat1-who]").select_option("local")
    for seat in (0, 1):
        page.locator(f"[name=entry{seat}-army]").select_option("lunchbox-legion")
    page.get_by_role("button", name="Start the battle").click()
    prompt, news = page.locator("#prompt"), page.locator("#news")
    tap(page, button("Deploy like this"), button("Deploy like this"))

    expect(prompt).to_contain_text("Captain Snickers")
    expect(page.locator(button("and end turn"))).to_contain_text("Likely to")
    before = frame_number(page)
    page.locator(".piece.look-ready[aria-label*='Pop-Tart']").dblclick()
    expect(prompt).to_contain_text("Pop-Tart Paladin")
    assert frame_number(page) == before

    tap(page, ".piece.look-target >> nth=0")
    expect(news).to_contain_text("with Pop-Tart Paladin:")
    expect(prompt).to_contain_text("one more thing")
    tap(page, button("End turn"))

    tap(page, button("Cast a spell"))
    expect(page.locator(button("Phosphorus"))).to_contain_text("Burns an enemy")
    tap(page, button("Phosphorus"))
    expect(page.locator(".piece-tag:visible").first).to_be_visible()
    assert faults(page) == []
    tap(page, button("Cast Phosphorus"))
    expect(news).to_contain_text("casts Phosphorus with Captain Snickers")
