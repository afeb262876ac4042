import pytest

from armybuilder.models import Army
from tests.armies import army


@pytest.fixture
def stored(guest):
    """Saves an army that `guest` owns."""
    return lambda *units, **fields: Army.objects.create_from(army(*units, **fields), guest.player)
