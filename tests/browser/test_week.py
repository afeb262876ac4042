"""Two strangers meet by a challenge, and begin a slow battle."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import faults, open_drawer


def cheer(page, words):
    page.get_by_role("button", name="Cheer or taunt").click()
    page.get_by_role("button", name=words).click()
    expect(page.locator("#cheers")).to_contain_text(words)


@pytest.mark.long
def test_a_challenge_standing_orders_and_cheers(new_page):
    ann, bob = new_page(phone=True), new_page(phone=True)
    ann.goto("/play/warriors/?against=anyone")
    ann.locator("[name=seat0-name]").fill("Ann")
    ann.get_by_role("button", name="Post the challenge").click()
    expect(ann.get_by_text("Open to anyone")).to_be_visible()
    bob.goto("/challenges/")
    bob.get_by_role("link", name="Take the seat").click()
    bob.get_by_role("button", name="Take the seat").click()

    for page in (ann, bob):
        page.get_by_role("dialog").get_by_label("Always").check()
        page.get_by_role("button", name="Save my orders").click()
        expect(page.get_by_role("dialog")).to_be_hidden()
    expect(open_drawer(bob, "options").locator("[name=habits1-medic]")).to_have_value("always")

    cheer(ann, "You are toast!")
    expect(bob.locator("#cheers")).to_have_text("Ann You are toast!")
    ann.get_by_role("button", name="Cheer or taunt").click()
    ann.get_by_label("Mute what others say").check()
    assert faults(ann) == []
    cheer(bob, "Piece of cake.")
    expect(bob.locator("#cheers")).to_be_empty()
    ann.reload()
    expect(ann.locator("#seats li")).to_have_count(2)
    assert ann.locator("#cheers li").count() == ann.get_by_role("dialog").count() == 0
