"""A battle through the drawn board, with both seats on one device."""

from playwright.sync_api import expect

from tests.browser.driving import faults


class Table:
    def __init__(self, page):
        self.page = page
        self.prompt = page.locator("#prompt")
        self.log = page.locator("#log")

    def redrawn_by(self, gesture):
        before = self.page.locator("#table").element_handle()
        gesture()
        before.wait_for_element_state("hidden")

    def press(self, label):
        self.redrawn_by(self.page.locator(".choices button", has_text=label).first.click)

    def tap(self, selector):
        self.redrawn_by(self.page.locator(selector).first.click)

    def on_screen(self, x, y):
        """Where a point of the table, in inches, is on the page."""
        box = self.page.locator("svg.board .hem").bounding_box()
        return box["x"] + box["width"] * x / 36, box["y"] + box["height"] * y / 24

    def tap_at(self, x, y):
        self.redrawn_by(lambda: self.page.mouse.click(*self.on_screen(x, y)))

    def drag(self, start, end):
        self.page.mouse.move(*self.on_screen(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(*end), steps=2)
        self.redrawn_by(self.page.mouse.up)

    def pass_until(self, seat, words):
        """Let every chance go by until it is that seat's prompt, and it says those words."""
        while not self.page.locator(f"#prompt.seat-{seat}", has_text=words).count():
            if "to land" in self.prompt.inner_text():
                self.tap_at(34, 12)  # Out of everybody's way.
            else:
                passing = '.choices [data-action*="endphase"], .choices .primary'
                self.redrawn_by(self.page.locator(passing).last.click)


def test_a_player_deploys_boards_drags_lands_and_shoots(page):
    page.goto("/play/warmunchies/")
    page.locator("[name=seat1-who]").select_option("local")
    page.locator("[name=entry0-army]").select_option("cocoa-crusade")
    page.locator("[name=entry1-army]").select_option("sticky-situation")
    page.get_by_role("button", name="Start the battle").click()
    table = Table(page)
    expect(table.prompt).to_contain_text("Deploy")

    table.pass_until(0, "Deploy")
    table.press("Place them myself")
    table.tap_at(3, 22)
    table.tap(".army button:has-text('Rolo Boarders')")
    table.tap_at(7, 22)
    table.press("Deploy the rest for me")

    table.pass_until(0, "Round 1 of 10 · Move")
    table.tap(".piece[aria-label*='Rolo Boarders']")
    expect(page.locator(".reach.move")).to_be_visible()
    table.press("Board Kit Kat Transport")
    table.drag((3, 22), (3, 19.5))
    expect(table.log).to_contain_text("Rolo Boarders boards Kit Kat Transport")
    expect(table.log).to_contain_text('Kit Kat Transport moves 2.5"')
    expect(page.locator(".trail.move")).to_have_count(1)

    table.press("End phase")
    expect(page.locator(".odds-tag").first).to_be_visible()
    assert faults(page) == []
    page.locator(".choices button", has_text="Shoot").first.focus()
    table.redrawn_by(lambda: page.keyboard.press("Enter"))
    expect(table.log.locator(".roll.paired").first).to_be_visible()

    table.pass_until(1, "to land Marshmallow Zeppelins")
    table.tap_at(34, 12)
    expect(table.log).to_contain_text("Marshmallow Zeppelins lands")
