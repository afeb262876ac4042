"""The rulebooks' diagrams show what their captions say."""

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from battles.boards import BOARDS
from battles.engine.grid import Square


def diagram(game, name):
    return BOARDS[game].diagrams()[name]


def pools(game, name):
    """The dice rolled, and how many scored."""
    rolled = (pool for event in diagram(game, name).events for pool in event.pools)
    return [(len(pool.faces), len(pool.successes)) for pool in rolled]


def dots(game, name):
    return {Square(*spot.at).name for spot in diagram(game, name).selection.spots}


def targets(game, name):
    shown = diagram(game, name)
    return [it.name for it in shown.scene.pieces if shown.selection.looks.get(it.id) == "target"]


@pytest.mark.parametrize("game", ["warmunchies", "lite", "warriors", "robots", "next_zone"])
def test_a_rulebook_shows_each_diagram_with_a_text_alternative(client, db, game):
    page = BeautifulSoup(client.get(reverse("battles:rulebook", args=[game])).text, "html.parser")
    shown = [picture["aria-label"] for picture in page.select(".diagram [role=img]:has(.board)")]
    assert len(shown) >= 2
    assert sorted(shown) == sorted(each.description for each in BOARDS[game].diagrams().values())


def test_the_dice_are_as_the_captions_count_them():
    assert pools("warmunchies", "shoot") == [(5 - 2, 2), (2, 0), (5 - 4, 0), (2, 0)]
    assert pools("warmunchies", "pairs") == [(10, 1), (5, 0)]
    assert "1 hit, and 1 overkill" in diagram("warmunchies", "pairs").events[0].text
    assert pools("lite", "attack") == [(6, 3), (2, 1)]
    assert [robot.health for robot in diagram("robots", "attack").scene.pieces] == [15, 11]


def test_the_reach_is_as_the_captions_tell_it():
    assert targets("robots", "sight") == ["Bolt"]
    assert targets("warriors", "move") == ["Soldier"]
    assert "you lose your Soldier and they lose 4" in diagram("warriors", "blast").selection.hint
    assert dots("next_zone", "move") & {"D4", "E4"} == {"D4"}
    assert targets("next_zone", "attack") == ["Guard 1"]
