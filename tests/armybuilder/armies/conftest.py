import pytest
from django.urls import reverse

from armybuilder.models import Army
from tests.armies import army


@pytest.fixture
def stored(guest):
    """Saves an army that `guest` owns."""
    return lambda *units, **fields: Army.objects.create_from(army(*units, **fields), guest.player)


@pytest.fixture
def edit(guest):
    """Posts as the builder page does. A unit is given by its place in the army."""

    def post(route, army, place=None, part=None, /, **data):
        unit = [] if place is None else [army.units.all()[place].pk]
        args = [army.id, *unit, *([] if part is None else [part])]
        return guest.post(
            reverse(f"armies:{route}", args=args), data, headers={"HX-Request": "true"}
        )

    return post
