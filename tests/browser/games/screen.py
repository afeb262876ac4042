"""What a player does and sees, in any browser. Things are named by CSS selector and their text."""

import json
import time

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.driving import AXE_OPTIONS, serious
from tests.browser.games.drivers.base import PATIENCE, Driver, ScriptError

CHOICE = "#choices .choice"
MIDDLE = (0.5, 0.5)


class Screen:
    def __init__(self, driver: Driver, url, folder, *, animated):
        self.driver = driver
        self.url = url
        self.folder = folder
        self.skips_shows = not animated

    def run(self, function, *arguments):
        """Call a function in the page, and give what it returns or promises."""
        call = f"({function})(...{json.dumps(arguments)})"
        as_json = f"Promise.resolve({call}).then((value) => JSON.stringify(value ?? null))"
        return json.loads(self.driver.evaluate(as_json))

    def wait_for(self, function, *arguments, until=bool):
        """Call it until what it gives will do. It may throw while a page is loading."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                last = self.run(function, *arguments)
            except ScriptError as error:
                last = error
            else:
                if until(last):
                    return last
            time.sleep(0.02)
        picture = self.folder / "failure.png"
        picture.write_bytes(self.driver.screenshot())
        return pytest.fail(f"{function}{arguments} still gives {last!r}. See {picture}")

    # Any page.

    def goto(self, path):
        self.driver.goto(self.url + path)

    def place(self, selector, text="", *, at=MIDDLE):
        return self.wait_for("probe.place", selector, text, at)

    def click(self, selector, text=""):
        self.driver.press([self.place(selector, text)])

    def count(self, selector, text=""):
        """How many are visible."""
        return self.run("probe.count", selector, text)

    def attributes(self, selector, name):
        return self.run("probe.attributes", selector, name)

    def expect(self, selector, text=""):
        """Wait until it is visible."""
        self.wait_for("probe.count", selector, text)

    def expect_accessible(self):
        self.run(f"() => {{ {AXE_SCRIPT}\n}}")
        found = self.run("async (options) => (await axe.run(options)).violations", AXE_OPTIONS)
        assert serious(found) == []
        assert self.run("() => document.documentElement.scrollWidth <= innerWidth")

    def expect_no_errors(self):
        assert self.run("probe.errors") == ""

    # The table.

    def start_battle(self, game, fields):
        self.goto(f"/play/{game}/")
        self.run("probe.fill", fields)
        self.click("button", "Start the battle")
        self.await_turn()

    def await_turn(self, *, after=0):
        """Wait for a decision or the end, later than that frame. Gives `state` and `number`."""
        return self.wait_for(
            "probe.atRest", self.skips_shows, until=lambda table: table and table["number"] > after
        )

    def frame_number(self):
        return self.await_turn()["number"]

    def is_over(self):
        return self.await_turn()["state"] == "over"

    def press(self, *strokes):
        """Use the mouse on the table, and wait for whatever that selects or plays."""
        self._and_wait(lambda: self.driver.press(*strokes))

    def tap(self, *selectors):
        for selector in selectors:
            self.press([self.place(selector)])

    def choose(self, *labels):
        for label in labels:
            self.press([self.place(CHOICE, label)])

    def drag(self, start, end):
        halfway = [(one + other) // 2 for one, other in zip(start, end, strict=True)]
        self.press([start, halfway, end])

    def press_enter(self, selector):
        self.run("probe.focus", selector)
        self._and_wait(self.driver.press_enter)

    def _and_wait(self, act):
        # A driver may return before the page has had the input, so only a change shows that it has.
        mark = "() => { const { number, picked } = battle.dataset; return [number, picked] }"
        before = self.run(mark)
        act()
        self.wait_for(mark, until=lambda now: now != before)
        self.await_turn()

    def expect_logged(self, text):
        self.wait_for("probe.words", "#log", until=lambda words: text in words)

    def resign(self):
        self.click(".tabs [data-drawer=options]")
        self.click("button", "Resign")

    def expect_battle_facts(self, text):
        self.expect(".battle-facts .battle-result", text)
