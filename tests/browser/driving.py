"""Tapping on a table, and judging a page."""

from axe_playwright_python.sync_playwright import Axe

# Preloading would have axe add styles of its own, which the security policy refuses.
AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}


def tap(page, *selectors):
    """Tap each in turn, waiting for the table that comes back."""
    for selector in selectors:
        drawn = page.wait_for_selector("#table")
        page.locator(selector).click()
        drawn.wait_for_element_state("hidden")


def button(label):
    return f".choices button:has-text('{label}')"


def faults(page):
    """What axe finds serious, and whether the page is wider than the screen."""
    serious = [
        (page.url, violation["id"], violation["nodes"][0]["html"])
        for violation in Axe().run(page, options=AXE_OPTIONS).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return serious + [(page.url, "wider than the screen")] * too_wide
