"""One army, open in two tabs."""

import html
import re

from django.http import QueryDict
from django.urls import reverse

from armybuilder.models import Army
from tests.armies import squad, vehicle


class Tab:
    """The builder as it was when it was opened."""

    def __init__(self, client, army):
        self.client, self.army = client, army
        self.page = client.get(army.get_absolute_url()).text
        self.units = [unit.pk for unit in army.live_units()]
        revision = re.search('id="revision" hidden>(.*?)<', self.page)[1]
        self.headers = {"HX-Request": "true", "Army-Revision": revision}

    def post(self, route, *args, **data):
        url = reverse(f"armies:{route}", args=[self.army.id, *args])
        return self.client.post(url, data, headers=self.headers)

    def change_settings(self, **changes):
        return self.post("edit", **self._form("army-shown") | changes)

    def change_squad(self, place, **changes):
        unit = self.units[place]
        return self.post("edit-squad", unit, 0, **self._form(f"shown-{unit}-0") | changes)

    def catch_up(self):
        url = reverse("armies:redraw", args=[self.army.id])
        return self.client.get(url, headers=self.headers).text.strip()

    def _form(self, id):
        shown = html.unescape(re.search(f'id="{id}"[^>]* value="(.*?)"', self.page)[1])
        return {**dict(QueryDict(shown).lists()), "shown": shown}


def saved():
    return Army.objects.get().as_rules()


def test_the_older_tab_saves_only_the_setting_that_it_changed(stored, guest):
    army = stored(squad("Rolo"))
    older = Tab(guest, army)
    assert older.catch_up() == ""
    Tab(guest, army).change_settings(name="Bars", faction="hershey", limit=500)
    assert 'value="Bars"' in older.catch_up()
    assert 'value="500"' in older.change_settings(grams_per_die=2).text
    now = saved()
    assert (now.name, now.unique_faction, now.limit) == ("Bars", "hershey", 500)
    assert now.house_rules.grams_per_die == 2


def test_the_older_tab_saves_only_the_count_and_the_ticks_that_it_changed(stored, guest):
    army = stored(squad("Rolo", 1, "stack", "swarm"))
    older = Tab(guest, army)
    Tab(guest, army).change_squad(0, name="Wheels", rules=["swarm", "hover"], maker="wonka")
    assert 'value="Wheels"' in older.change_squad(0, count=3, rules=["stack", "sour"]).text
    (unit,) = saved().units
    assert (unit.name, unit.count, unit.label.maker) == ("Wheels", 3, "wonka")
    assert unit.rules == ("hover", "sour")


def test_an_edit_that_might_land_on_something_else_is_refused(stored, guest):
    army = stored(vehicle(squad("Rolo"), squad("Taffy")), squad("Grape"), squad("Skittles"))
    older = Tab(guest, army)
    cart, grape, skittles = older.units
    Tab(guest, army).post("lead-with-part", cart, 1)
    Tab(guest, army).post("remove-unit", grape)
    before = saved()
    for answer in (
        older.change_squad(0, count=3),
        older.change_squad(1, count=3),
        older.post("join-unit", skittles),
        older.post("detach-part", cart, 1),
        older.post("lead-with-part", cart, 1),
    ):
        assert (answer.status_code, "changed elsewhere" in answer.text) == (422, True)
    assert saved() == before


def test_a_removal_in_the_older_tab_can_be_undone_in_its_place(stored, guest):
    army = stored(squad("Rolo"), squad("Taffy"), squad("Grape"))
    older = Tab(guest, army)
    Tab(guest, army).change_settings(name="Changed")
    page = older.post("remove-unit", older.units[1]).text
    assert re.findall("<h3>(.*?)<|>(Undo)<", page) == [("Rolo", ""), ("", "Undo"), ("Grape", "")]
