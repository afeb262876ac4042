"""A night's open pages keep up with one another by themselves."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import faults


@pytest.mark.long
def test_a_result_reaches_the_television(new_page):
    organiser, television = new_page(phone=True), new_page()
    organiser.goto("/nights/")
    organiser.get_by_label("Game", exact=True).select_option("warriors")
    expect(organiser.get_by_label("Format", exact=True)).to_be_hidden()
    organiser.get_by_role("button", name="Open the night").press("Enter")
    for name in ("Ann", "Bob"):
        organiser.get_by_text("Add someone with no phone").press("Enter")
        organiser.get_by_label("Their name").fill(name)
        organiser.get_by_label("Their name").press("Enter")
        expect(organiser.get_by_text(f"{name} is in.")).to_be_visible()
    television.goto(organiser.url + "tv/")

    organiser.get_by_role("button", name="Pair round 1").press("Enter")
    expect(organiser.get_by_role("timer")).to_contain_text("29:")
    organiser.get_by_role("button", name="Bob won").press("Enter")
    expect(television.locator(".won")).to_have_text("Bob")
    assert faults(organiser) == []
