from xml.etree import ElementTree

from django.contrib.staticfiles import finders
from django.template import Context, Template

from armybuilder.rules.labels.kinds import KINDS
from armybuilder.rules.labels.label import Label


def drawn(tag, **context):
    return ElementTree.fromstring(Template("{% load drawings %}" + tag).render(Context(context)))


def test_every_kind_has_a_drawing_and_every_drawing_a_kind():
    sprite = ElementTree.parse(finders.find("img/snacks.svg")).getroot()
    assert sorted(symbol.get("id") for symbol in sprite) == list(KINDS)


def test_a_label_is_drawn_as_its_kind_and_hidden_from_screen_readers():
    icon = drawn("{% snack_icon label %}", label=Label(name="Baby carrot", faction="dietary"))
    assert icon.get("aria-hidden") == "true"
    assert icon.find("use").get("href") == "/static/img/snacks.svg#carrot"


def test_a_drawing_on_a_board_is_centred_on_its_point():
    use = drawn('{% snack_use "bear" 100 200 50 %}')
    assert [use.get(name) for name in ("x", "y", "width", "height")] == ["75", "175", "50", "50"]


def test_only_a_bitten_snack_has_a_piece_cut_out():
    assert "clip-path" in drawn('{% snack_icon "cookie" bitten=True %}').find("use").attrib
    assert "clip-path" not in drawn('{% snack_icon "cookie" %}').find("use").attrib
