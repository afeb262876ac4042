"""On a phone, axe finds nothing serious. The builder's and games' tests judge their pages."""

import pytest

from armybuilder.rules.armies.samples import sample_armies
from tests.browser.driving import faults


@pytest.mark.long
def test_the_pages_around_the_games(new_page):
    sample = next(iter(sample_armies("lite")))
    page, found = new_page(phone=True, color_scheme="dark"), []
    for path in ("/", "/me/", "/snacks/type/", "/play/warriors/", f"/armies/samples/{sample}/"):
        page.goto(path)
        found += faults(page)
    assert found == []
