"""Many armies: backing them up, restoring them, and finding one."""

import html
import io
import re
from zipfile import ZipFile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from armybuilder.models import Army, armies_as_data
from armybuilder.rules import limits
from armybuilder.rules.armies.army_file import army_to_data, write_backup
from tests.armies import army, lump, squad
from tests.armybuilder.armies.test_pages import upload, url


@pytest.fixture
def thirty(guest):
    """The ids of thirty armies, the last edited first. Only the oldest is not called Twin."""
    armies = [army(squad(lump(10)), name=name) for name in ["Twin"] * 29 + ["Old guard"]]
    Army.objects.restore(armies, guest.player)
    return [each.id for each in Army.objects.of(guest.player)]


def test_a_backup_restores_just_the_armies_that_are_gone(stored, guest):
    stored(squad("Rolo"), name="Kept")
    lost = stored(squad("Grape"), name="Lost", ruleset="lite")
    before, backup = armies_as_data(guest.player), guest.get(url("backup")).content
    guest.post(url("delete", lost.id))
    assert "Restored 1 army. You already had 1." in upload(guest, backup).text
    assert armies_as_data(guest.player) == before


def test_one_of_two_identical_armies_is_restored_once(stored, guest):
    twins = [stored(squad("Rolo")) for _ in range(2)]
    backup = guest.get(url("backup")).content
    twins[0].delete()
    assert "Restored 1 army. You already had 1." in upload(guest, backup).text
    assert "Restored 0 armies. You already had 2." in upload(guest, backup).text


def test_a_backup_with_one_bad_army_restores_nothing_and_says_which(guest):
    page = upload(guest, b'{"armies": [{"format": 1, "ruleset": "lite", "units": []}, {}]}')
    assert (page.status_code, "Army 2" in page.text) == (422, True)
    assert not Army.objects.exists()


def test_a_backup_of_1001_armies_and_21_mb_is_restored_in_bulk(guest):
    backup = write_backup([army_to_data(army(name="Twin"))] * 1001) + b" " * 21 * 2**20
    with CaptureQueriesContext(connection) as queries:
        assert "Restored 1,001 armies." in upload(guest, backup).text
    assert len(queries) < 50


@pytest.mark.parametrize(("limit", "most"), [("MAX_BACKUP_ARMIES", 2), ("MAX_BACKUP_BYTES", 400)])
def test_too_much_for_one_backup_comes_as_several(
    stored, guest, new_guest, monkeypatch, limit, most
):
    monkeypatch.setattr(limits, limit, most)
    monkeypatch.setattr(f"armybuilder.rules.armies.army_file.{limit}", most)
    for name in "ABCDA":
        stored(name=name)
    content, friend = guest.get(url("backup")).content, new_guest()
    assert "Unzip it" in upload(friend, content).text
    with ZipFile(io.BytesIO(content)) as archive:
        for name in archive.namelist():
            upload(friend, archive.read(name))
    assert sorted(each.name for each in friend.player.armies.all()) == [*"AABCD"]


def test_the_list_is_paged_and_searched(thirty, guest):
    def listed(**query):
        page = guest.get(url("list"), query).text
        return [id for id in thirty if id in page]

    assert [listed(page=page) for page in (1, 2, 3)] == [thirty[:12], thirty[12:24], thirty[24:]]
    assert listed(q=" GUARD old\0") == thirty[-1:]
    assert "None of your armies" in guest.get(url("list"), {"q": "nobody"}).text


def test_setting_up_lists_a_page_of_armies_and_reaches_them_all(thirty, guest, new_guest):
    page = guest.get("/play/warmunchies/").text
    seen = [id for id in thirty if id in page]
    assert seen == thirty[:12]
    while older := re.search('hx-get="([^"]+)">Older', page):
        page = guest.get(html.unescape(older[1])).text
        seen += re.findall('<option value="([^"]+)"', page)
    assert seen == thirty

    search = url("picker"), {"ruleset": "warmunchies", "q": "old"}
    assert f'"{thirty[-1]}">Old guard, 10 g<' in guest.get(*search).text
    assert "Old guard" not in new_guest().get(*search).text
    assert f'"{thirty[-1]}" selected' in guest.get(f"/play/warmunchies/?army={thirty[-1]}").text
    seats = {"seat0-who": "me", "seat1-who": "local", "entry1-army": thirty[-1]}
    table = guest.post("/play/warmunchies/", seats | {"rules-grams_per_die": 5}, follow=True)
    assert (len(table.redirect_chain), "Old guard" in table.text) == (1, True)
