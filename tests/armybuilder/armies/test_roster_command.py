import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from armybuilder.rules.armies.army_file import write_army
from armybuilder.rules.armies.format_codes import code_of
from armybuilder.rules.armies.formats import in_format
from tests.armies import POCKET_MONEY, army, lump, squad, vehicle


@pytest.fixture
def roster(tmp_path):
    def run(written, *flags):
        file, out = tmp_path / "army.json", StringIO()
        file.write_bytes(written if isinstance(written, bytes) else write_army(written))
        call_command("roster", file, *flags, stdout=out)
        return json.loads(out.getvalue()) if flags else out.getvalue()

    return run


def test_a_warmunchies_army_is_reported_as_the_interface_says(roster):
    unit = {"cost": 47, "dice": 7, "pieces_per_model": 3, "sections": [1]}
    assert roster(army(squad("Gummy bear", 7)), "--json") == {
        "cost": 47,
        "problems": [],
        "units": [unit],
    }


def test_a_vehicle_reports_its_total_and_its_parts(roster):
    (unit,) = roster(army(vehicle(squad(lump(10)), squad(lump(15), 2))), "--json")["units"]
    assert (unit["cost"], unit["dice"], [part["dice"] for part in unit["parts"]]) == (40, 8, [2, 6])


def test_a_lite_army_reports_each_piece(roster):
    (unit,) = roster(army(squad("Milk chocolate bar"), ruleset="lite"), "--json")["units"]
    assert (unit["cost"], unit["piece"]["hp"], unit["piece"]["spells"]["calcium"]) == (212, 44, 6)


def test_an_army_that_breaks_a_rule_is_still_priced(roster):
    assert "60 g over its limit" in roster(army(squad(lump(130)), squad(lump(130))))


def test_a_file_that_is_no_army_is_refused(roster, tmp_path):
    with pytest.raises(CommandError, match="not an army file"):
        roster(b"name,count")
    with pytest.raises(CommandError, match="No such file"):
        call_command("roster", tmp_path / "absent.json")


def test_an_army_can_be_judged_by_another_format(roster):
    priced = army(squad(lump(20, pack_g=10, pack_price=200)))
    report = roster(priced, "--json", "--format", code_of(POCKET_MONEY))
    assert report["cost"] == 400
    assert report["problems"] == ["The army is €1.00 over its limit of €3.00."]


def test_an_army_with_prices_ends_with_what_to_buy(roster):
    priced = in_format(army(squad(lump(20, pack_g=15, pack_price=100))), POCKET_MONEY)
    assert "To buy: 2 packs, €2.00" in roster(priced)
