import re

import pytest
from playwright.sync_api import expect


def test_the_calculator_follows_each_change_and_rolls(new_page):
    page = new_page(phone=True)
    page.goto("/odds/")
    page.get_by_label("Range").fill("6")
    expect(page.get_by_role("row", name="Attack dice 6")).to_be_visible()
    expect(page).to_have_url(re.compile("inches=6"))
    expect(page.get_by_label("Range")).to_be_focused()

    page.get_by_role("button", name="Roll this attack").press("Enter")
    expect(page.locator("#rolled .die")).to_have_count(6 + 4)
    page.get_by_label("Range").fill("-1")
    expect(page.get_by_role("alert")).to_contain_text("Range")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.locator("#rolled .die")).to_have_count(0)


@pytest.mark.long
def test_the_lab_shows_its_progress_and_can_be_cancelled(page):
    page.goto("/lab/")
    page.get_by_label("Battles").select_option("1000")
    page.get_by_role("button", name="Run the test").click()
    # The lab's workers give way to everything else, other tests included.
    expect(page.get_by_text("of 1000 battles played")).to_be_visible(timeout=120_000)
    page.get_by_role("button", name="Cancel the test").click()
    expect(page.get_by_text("The test was cancelled.")).to_be_visible()
    expect(page.get_by_role("heading", name="Who earned their cost?")).to_be_visible()
