"""Making an account in one tab, while others stay open."""

import pytest
from playwright.sync_api import expect

from tests.armybuilder.site.visits import PASSWORD
from tests.browser.driving import faults, play_main_choice, start_battle


@pytest.mark.long
def test_open_tabs_carry_on_after_signing_up_in_another(new_page):
    table = new_page(phone=True)
    start_battle(table, "robots", "local")
    me, signing_up = table.context.new_page(), table.context.new_page()
    me.goto("/me/")

    signing_up.goto("/me/sign-up/")
    signing_up.locator("[name=username]").fill("two-tabs")
    for field in ("password1", "password2"):
        signing_up.locator(f"[name={field}]").fill(PASSWORD)
    signing_up.get_by_role("button", name="Make my account").click()
    expect(signing_up.get_by_text("Your account is ready")).to_be_visible()

    play_main_choice(table)
    me.get_by_label("My name at the table").fill("Ann")
    me.get_by_role("button", name="Save").click()
    expect(me.get_by_text("Your name is saved.")).to_be_visible()
    expect(me.locator("#devices")).to_contain_text("This device")
    assert faults(me) == []
