from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import (
    await_turn,
    button,
    expect_frame,
    faults,
    frame_number,
    settle,
    state,
    tap,
)

MOST_TURNS = 3 * 60


def seat_three(new_page):
    """A short game: a pair too sturdy to die, against a champion and one guard."""
    attacker, healer, defender = (new_page(phone=True) for _ in range(3))
    attacker.goto("/play/next_zone/")
    attacker.select_option("[name=seat1-who]", "friend")
    attacker.select_option("[name=seat2-who]", "friend")
    attacker.get_by_text("House rules and turn clock").click()
    for name, value in {"attacker_hp": "30", "healer_hp": "30", "guards": "1"}.items():
        attacker.fill(f"[name=rules-{name}]", value)
    attacker.get_by_role("button", name="Start the battle").click()
    links = attacker.get_by_label("Invitation link")
    expect(links).to_have_count(2)
    addresses = [link.input_value() for link in links.all()]
    for friend, address in zip((healer, defender), addresses, strict=True):
        friend.goto(address)
        friend.get_by_role("button", name="Take the seat").click()
    return attacker, healer, defender


def best_tile(page):
    """The farthest up the map, and then the nearest to the left end of the next zone."""
    spots = page.locator(".spot").evaluate_all("spots => spots.map(spot => spot.dataset.spot)")
    x, y = min(
        (tuple(map(int, it.split(","))) for it in spots), key=lambda it: (it[1], abs(it[0] - 1))
    )
    return f'[data-spot="{x},{y}"]'


def take_turn(page, seat):
    if seat == 2 and page.locator(".look-target").count():
        tap(page, ".look-target >> nth=0")
    elif seat == 2 or not page.locator(".spot").count():
        tap(page, button("Stay put"))
    else:
        tap(page, best_tile(page))


def test_three_browsers_play_a_game_to_its_end(new_page):
    pages = attacker, healer, defender = seat_three(new_page)

    def everyone_sees(turns):
        for page in pages:
            expect_frame(page, first + turns)
            settle(page)

    await_turn(attacker)
    first = frame_number(attacker)

    # The first round is played by drag, by keyboard and by picking a unit.
    attacker.locator("[data-piece=attacker]").drag_to(attacker.locator(best_tile(attacker)))
    everyone_sees(1)
    assert faults(healer) == []
    healer.locator(best_tile(healer)).press("Enter")
    everyone_sees(2)
    tap(defender, "[data-piece=guard-1]", "[data-spot='4,2']")
    everyone_sees(3)
    expect(healer.get_by_role("button", name="Guard 1, not yours, E3")).to_be_visible()

    for turn in range(4, MOST_TURNS + 1):
        if state(attacker) == "over":
            break
        seat = [state(page) for page in pages].index("deciding")
        take_turn(pages[seat], seat)
        everyone_sees(turn)

    for page in pages:
        expect(page.locator("#prompt")).to_contain_text("both reached the next zone")


def test_the_kit_prints_on_four_pages_with_all_the_rules_on_the_first(page):
    page.goto("/rules/next_zone/kit/")
    rules, *others = PdfReader(BytesIO(page.pdf(format="Letter"))).pages
    assert len(others) == 3
    assert "Espresso" in rules.extract_text().replace(" ", "")
