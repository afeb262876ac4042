"""M&M Warriors, played through the page."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import await_turn, button, faults, tap


def test_a_counted_bag_is_played_to_the_end_and_printed(new_page):
    page = new_page(phone=True)
    page.goto("/play/warriors/")
    for colour, count in {"Orange": "1", "Red": "2", "Blue": "1"}.items():
        page.get_by_label(f"{colour} pieces").first.fill(count)
    page.get_by_label("Save it as").first.fill("Last four")
    page.get_by_label("Played by").last.select_option("Someone on this device")
    page.get_by_label("Bag", exact=True).last.select_option("twin")
    page.get_by_role("button", name="Start the battle").click()

    # Either seat may win the toss, so rows are counted from the starter's edge.
    await_turn(page)
    starter = int(page.locator(".look-ready").first.get_attribute("data-piece").split("-")[1])
    other = 1 - starter

    def spot(column, row):
        return f'[data-spot="{ord(column) - ord("A")},{row - 1 if starter else 10 - row}"]'

    def piece(colour, seat, number):
        return f'[data-piece="{colour}-{seat}-{number}"]'

    tap(page, button("Place them for me"))  # A Ninja on F, between two Berzerkers.
    nearest_row = page.locator(".board-coordinates .beside span").last
    expect(nearest_row).to_have_text("1" if other else "10")  # The board faces whoever plays.
    tap(page, piece("red", other, "bag"), spot("F", 9), piece("red", other, "bag"), spot("G", 9))
    expect(page.locator("#prompt")).to_contain_text("Place 1 more piece")
    tap(page, piece("orange", other, "bag"))
    page.locator(piece("orange", other, "bag")).drag_to(page.locator(spot("H", 9)))
    expect(page.locator("#prompt")).to_contain_text("Pick one of your pieces")

    tap(page, piece("orange", starter, 1), spot("F", 6), button("End turn"))
    tap(page, piece("blue", other, "bag"), spot("E", 10))

    tap(page, piece("orange", starter, 1), piece("red", other, 2))
    expect(page.locator("#prompt")).to_contain_text("You lose 1 piece and they lose 4")
    expect(page.locator(".look-target")).to_have_count(5)
    assert faults(page) == []
    tap(page, button("Attack the Berzerker"))

    expect(page.locator("#prompt")).to_contain_text("Ninja hit your Berzerker")
    tap(page, button("Lose the Berzerker"), button("Save the Ninja"))
    expect(page.locator("#prompt")).to_contain_text(f"Player {other + 1} ran out of candy.")
    expect(page.locator("main")).to_contain_text(f"A Medic saves Player {starter + 1}'s Ninja!")

    page.goto("/rules/warriors/kit/")
    page.get_by_label("First bag").select_option("Last four (4 pieces)")
    expect(page.get_by_role("heading", name="Last four")).to_be_visible()
    assert len(PdfReader(BytesIO(page.pdf(format="Letter"))).pages) == 4
