"""On a phone, axe finds nothing serious, and no page is wider than the screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from armybuilder.samples import sample_armies
from battles.games import RULESETS

SAMPLE = next(iter(sample_armies("lite")))
# Preloading would have axe add styles of its own, which the security policy refuses.
OPTIONS = {"resultTypes": ["violations"], "preload": False}


def faults(page):
    found = Axe().run(page, options=OPTIONS).response["violations"]
    serious = [
        (page.url, violation["id"], violation["nodes"][0]["html"])
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return serious + [(page.url, "wider than the screen")] * too_wide


def faults_at(page, paths):
    found = []
    for path in paths:
        page.goto(path)
        found += faults(page)
    return found


def test_the_pages_around_the_games(new_page):
    paths = ["/", "/me/", "/me/sign-up/", "/rules/", "/snacks/type/", "/armies/", "/nowhere/"]
    paths += [f"/armies/samples/{SAMPLE}/", f"/armies/{SAMPLE}/print/"]
    assert faults_at(new_page(phone=True), paths) == []


@pytest.mark.parametrize("game", RULESETS)
def test_each_games_table(new_page, game):
    page = new_page(phone=True, color_scheme="dark", reduced_motion="reduce")
    assert faults_at(page, [f"/play/{game}/"]) == []
    page.get_by_role("button", name="Start the battle").click()
    page.wait_for_selector(".deciding")
    assert faults(page) == []
