import pytest

from armybuilder.models import Player
from armybuilder.models.quick_reads import read_models

pytestmark = pytest.mark.django_db


def test_every_field_is_read_as_the_orm_reads_it():
    Player.objects.create(name="Ann", allergies=["milk"], wants_alcohol=True).issue_device_link()
    [read] = read_models(Player, "SELECT * FROM armybuilder_player", [], "default")
    expected = Player.objects.get()
    for field in Player._meta.concrete_fields:
        value, wanted = getattr(read, field.attname), getattr(expected, field.attname)
        assert (value, type(value)) == (wanted, type(wanted))


def test_columns_may_be_in_any_order_missing_or_extra():
    player = Player.objects.create(name="Ann", allergies=["milk"])
    sql = "SELECT name, 7 AS luck, id FROM armybuilder_player WHERE name = %s"
    [read] = read_models(Player, sql, ["Ann"], "default")
    assert (read.pk, read.name, read.luck) == (player.pk, "Ann", 7)
    assert "allergies" in read.get_deferred_fields()
    assert read.allergies == ["milk"]
