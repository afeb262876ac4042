"""Next Zone, which seats three, with a browser for each."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import await_turn, expect_frame, frame_number, state, tap


@pytest.mark.long
def test_two_invitations_are_taken_and_everyone_sees_each_turn(new_page):
    pages = attacker, healer, defender = [new_page(phone=True) for _ in range(3)]
    attacker.goto("/play/next_zone/")
    for seat in (1, 2):
        attacker.select_option(f"[name=seat{seat}-who]", "friend")
    attacker.get_by_text("House rules and turn clock").click()
    attacker.fill("[name=rules-guards]", "1")
    attacker.get_by_role("button", name="Start the battle").click()
    links = attacker.get_by_label("Invitation link")
    expect(links).to_have_count(2)
    addresses = [link.input_value() for link in links.all()]
    for friend, address in zip((healer, defender), addresses, strict=True):
        friend.goto(address)
        friend.get_by_role("button", name="Take the seat").click()
    await_turn(attacker)
    first = frame_number(attacker)

    step = [".spot >> nth=0"]
    for turn, taps in enumerate([step, step, ["[data-piece=guard-1]", "[data-spot='4,2']"]]):
        assert [page for page in pages if state(page) == "deciding"] == [pages[turn]]
        tap(pages[turn], *taps)
        for page in pages:
            expect_frame(page, first + turn + 1)
    expect(healer.get_by_role("button", name="Guard 1, not yours, E3")).to_be_visible()
