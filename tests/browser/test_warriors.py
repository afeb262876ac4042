"""M&M Warriors, played through the page."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import button, faults, tap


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
    starter = int(page.locator("[data-pick='red']").get_attribute("id").split("-")[1])
    other = 1 - starter

    def square(column, row):
        return f"#square-{column}{row if starter else 11 - row}"

    tap(page, button("Deploy for me"))  # A Ninja on F, between two Berzerkers.
    tap(page, f"#bag-{other}-red", square("F", 9), square("G", 9), f"#bag-{other}-orange")
    page.locator(f"#bag-{other}-orange").drag_to(page.locator(square("H", 9)))
    expect(page.locator("#prompt")).to_contain_text("Round 1")

    tap(page, square("F", 2), square("F", 6), button("End turn"))
    tap(page, f"#bag-{other}-blue", square("E", 10))

    tap(page, square("F", 6), square("F", 9))
    expect(page.locator(button("Attack the Berzerker"))).to_contain_text("unless a Medic saves it")
    expect(page.locator(".mm-badge.eaten")).to_have_count(5)
    assert faults(page) == []
    page.keyboard.press("Enter")  # The target has kept the focus.

    expect(page.locator("#prompt")).to_contain_text("Use a Medic to save your Berzerker")
    tap(page, button("Let the Berzerker go"), button("Eat a Medic from the bag"))
    expect(page.locator("#prompt")).to_contain_text(f"Player {other + 1} ran out of candy.")
    expect(page.locator("#log")).to_contain_text("is saved by a Medic from the bag")

    page.goto("/rules/warriors/kit/")
    page.get_by_label("First bag").select_option("Last four (4 pieces)")
    expect(page.get_by_role("heading", name="Last four")).to_be_visible()
    assert len(PdfReader(BytesIO(page.pdf(format="Letter"))).pages) == 4
