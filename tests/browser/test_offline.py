"""Reading with no connection."""

import pytest
from playwright.sync_api import expect

from armybuilder.rules.armies.samples import all_samples
from tests.browser.driving import faults

KEPT_ROSTERS = "caches.open('rosters').then((cache) => cache.keys()).then((keys) => keys.length)"


@pytest.mark.long
def test_rulebooks_and_my_rosters_are_kept_until_my_data_is_deleted(new_page):
    page = new_page(phone=True, service_workers="allow")
    slug, army = next(iter(all_samples().items()))
    page.goto(f"/armies/samples/{slug}/")
    page.get_by_role("button", name="Copy").click()
    page.wait_for_url(lambda url: "samples" not in url)
    roster = page.url
    page.goto("/offline/")
    expect(page.locator("#kept-rosters")).to_contain_text(army.title, timeout=60_000)

    page.context.set_offline(True)
    page.goto("/battles/")
    expect(page.get_by_text("Playing and building need one.")).to_be_visible()
    assert faults(page) == []
    page.locator("#kept-rosters a").click()
    expect(page.locator(".cards article")).to_have_count(len(army.units))
    missing = []
    page.on("requestfailed", lambda request: missing.append(request.url))
    page.goto("/rules/lite/")
    expect(page.get_by_text("this is a copy")).to_be_visible()
    expect(page.locator(".board").first).to_be_visible()  # Scripts draw the diagrams.
    # The browser fetches the tab's icon by itself, when it likes, and drops it on leaving a page.
    assert [url for url in missing if "/static/" in url and not url.endswith("/icon.svg")] == []

    page.context.set_offline(False)
    page.goto("/me/delete/")
    page.get_by_role("button", name="Delete everything").click()
    expect(page.get_by_text("Your data is deleted.")).to_be_visible()
    page.context.set_offline(True)
    page.goto(roster)
    expect(page.locator("#no-rosters")).to_be_visible()
    assert page.evaluate(KEPT_ROSTERS) <= 1  # At most an empty table of contents.
