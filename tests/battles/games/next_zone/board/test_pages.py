import re

import msgspec
import pytest
from django.urls import reverse

from battles.games.next_zone.board.forms import HouseRulesForm
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.state import HouseRules

pytestmark = pytest.mark.django_db

DEFAULTS = msgspec.structs.asdict(HouseRules())


def page(client, name, **query):
    return client.get(reverse(f"battles:{name}", args=["next_zone"]), query).text


def test_the_house_rules_form_gives_the_games_house_rules():
    form = HouseRulesForm(DEFAULTS | {"map": "maze", "guards": " 3 "})
    assert form.is_valid()
    assert msgspec.convert(form.cleaned_data, HouseRules) == HouseRules(map="maze", guards=3)


@pytest.mark.parametrize("wrong", [{"map": "moon"}, {"guards": 9}, {"resources": "NaN"}], ids=str)
def test_a_wrong_house_rule_is_named(wrong):
    assert HouseRulesForm(DEFAULTS | wrong).errors.keys() == wrong.keys()


def test_the_rulebook_holds_every_rule_that_the_log_links_to(client):
    anchors = set(re.findall(r'id="rule-(\w+)"', page(client, "rulebook")))
    assert anchors >= {"engagement", "respawn", "blue_tiles", *ITEMS}


def test_every_ruling_has_its_reason(client):
    rulebook = page(client, "rulebook")
    assert rulebook.count('class="ruling"') == rulebook.count('class="reason"') > 0


def test_each_printed_character_sheet_has_everyones_stats(client):
    sheets = re.findall(r"nz-character.*?</article>", page(client, "kit"), re.DOTALL)
    assert len(sheets) == 3
    for stat in ("Attacker hp", "Healer hp", "Resources", "Champion hp", "Guard 1 hp"):
        assert all(stat in sheet for sheet in sheets)


@pytest.mark.parametrize(
    ("asked", "printed"), [("", "The open field"), ("maze", "The maze"), ("\x00", "The open field")]
)
def test_the_kit_prints_the_chosen_map(client, asked, printed):
    assert f"<h2>{printed}</h2>" in page(client, "kit", map=asked)
