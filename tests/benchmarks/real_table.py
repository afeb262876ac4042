"""Taps and seconds from the home page to the first roll at a real table, on a phone's screen.

A script never stops to read, so its seconds are those that the site itself takes.
"""

import shutil
import tempfile
import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.driving import PHONE, button, settle
from tests.server import Server

RUNS = 5
TO_THE_FIRST_ROLL = [
    button("The phone rolls"),
    button("Done moving"),
    ".piece-card[data-look=target] >> nth=0",
    button("3–6"),
    button("In the open"),
]


def first_roll(page):
    """Gives the taps, each digit among them."""
    page.goto("/")
    page.get_by_role("link", name="Split a bowl").click()
    taps = 1
    for snack, count in ("Gummy bear", "42"), ("Chocolate sandwich cookie", "6"):
        page.get_by_label(snack).click()
        page.keyboard.type(count)
        taps += 1 + len(count)
    page.get_by_role("button", name="Split it, and play").click()
    for selector in TO_THE_FIRST_ROLL:
        settle(page)
        page.locator(selector).click()
    page.wait_for_selector(".thrown", state="attached")
    return taps + 1 + len(TO_THE_FIRST_ROLL)


def main():
    seconds = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as web,
    ):
        browser = web.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(RUNS):
            with browser.new_context(base_url=server.url, viewport=PHONE) as phone:
                page, started = phone.new_page(), time.monotonic()
                taps = first_roll(page)
                seconds.append(time.monotonic() - started)
    print(f"{taps} taps, and {median(seconds):.1f} s: the median of {RUNS}, with an empty cache.")


if __name__ == "__main__":
    main()
