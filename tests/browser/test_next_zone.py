from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import faults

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
    names = page.locator(".nz-spot").evaluate_all("spots => spots.map(spot => spot.id.slice(5))")
    name = min(names, key=lambda name: (int(name[1:]), abs(ord(name[0]) - ord("B"))))
    return page.locator(f"#tile-{name}")


def take_turn(page, seat):
    attack = page.locator(".nz-token:has(.nz-pad.attack)")
    if seat == 2 and attack.count():
        attack.first.click()
    elif seat == 2 or not page.locator(".nz-spot").count():
        page.get_by_role("button", name="Stay put").click()
    else:
        best_tile(page).click()


def test_three_browsers_play_a_game_to_its_end(new_page):
    pages = attacker, healer, defender = seat_three(new_page)

    def everyone_sees(turns):
        for page in pages:
            expect(page.locator("#table")).to_have_attribute("data-number", str(first + turns))

    expect(attacker.locator("#table.deciding")).to_be_visible()
    first = int(attacker.locator("#table").get_attribute("data-number"))

    # The first round is played by drag, by keyboard and by picking a unit.
    attacker.locator("#unit-0").drag_to(best_tile(attacker))
    everyone_sees(1)
    assert faults(healer) == []
    best_tile(healer).press("Enter")
    everyone_sees(2)
    defender.locator("#unit-3").click()
    defender.get_by_role("button", name="Move to E3").click()
    everyone_sees(3)
    expect(healer.get_by_label("Guard 1 on E3")).to_be_visible()

    for turn in range(4, MOST_TURNS + 1):
        if attacker.locator(".ending").count():
            break
        seat = next(n for n, page in enumerate(pages) if page.locator("#table.deciding").count())
        take_turn(pages[seat], seat)
        everyone_sees(turn)

    for page in pages:
        expect(page.locator("#prompt")).to_contain_text("both reached the next zone")
        expect(page.get_by_role("columnheader", name="Luck")).to_be_visible()


def test_the_kit_prints_on_four_pages_with_all_the_rules_on_the_first(page):
    page.goto("/rules/next_zone/kit/")
    rules, *others = PdfReader(BytesIO(page.pdf(format="Letter"))).pages
    assert len(others) == 3
    assert "Espresso" in rules.extract_text().replace(" ", "")
