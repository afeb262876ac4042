"""Two requests about one player's armies at once."""

import copy
from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from armybuilder.models import Army, Unit
from armybuilder.rules.armies.army_file import army_to_data, write_backup
from tests.armies import army, lump, squad
from tests.armybuilder.armies.test_pages import url
from tests.interleaving import races

pytestmark = pytest.mark.usefixtures("transactional_db")


def another_tab(browser):
    tab = Client()
    tab.cookies = copy.deepcopy(browser.cookies)
    return tab


@pytest.mark.parametrize(
    ("route", "depth", "data"),
    [
        ("delete", 1, {}),
        ("duplicate-unit", 2, {}),
        ("bowl", 1, {"job": "fill", "have-0": 3, "save": ""}),
        ("correct-label", 3, {"name": "Slab", "serving_g": 40, "pieces_per_serving": 2}),
    ],
)
def test_an_edit_that_races_a_deletion_is_made_first_or_refused(stored, guest, route, depth, data):
    def prepare(round):
        doomed = stored(squad(lump(10)))
        address = url(route, *[doomed.id, doomed.units.get().pk, 0][:depth])
        delete = partial(another_tab(guest).post, url("delete", doomed.id))
        return partial(guest.post, address, data), delete

    for edited, deleted in races(prepare):
        assert {edited.status_code, deleted.status_code} <= {302, 404, 422}
        assert (Army.objects.count(), Unit.objects.count()) == (0, 0)


def test_two_settings_changed_at_once_are_both_saved(stored, guest):
    def prepare(round):
        edited = stored()
        address, shown = url("edit", edited.id), {"shown": "name=&limit=250"}
        rename = partial(guest.post, address, shown | {"name": "Bars"})
        return rename, partial(another_tab(guest).post, address, shown | {"limit": 300}), edited

    for *_, edited in races(prepare):
        edited.refresh_from_db()
        assert (edited.name, edited.limit) == ("Bars", 300)


def test_a_backup_imported_twice_at_once_is_restored_once(new_guest):
    backup = write_backup([army_to_data(army(squad(lump(10))))] * 2)

    def restore(browser):
        return browser.post(url("import"), {"file": SimpleUploadedFile("backup.json", backup)})

    def prepare(round):
        guest = new_guest()
        return partial(restore, guest), partial(restore, another_tab(guest)), guest.player

    for *_, player in races(prepare):
        assert player.armies.count() == 2
