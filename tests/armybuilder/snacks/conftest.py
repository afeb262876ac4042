import pytest

from armybuilder.models import Army, Snack
from tests.openfoodfacts_stand_in import service  # noqa: F401


@pytest.fixture
def pantry(db):
    Snack.objects.load_pantry()


@pytest.fixture
def army(guest):
    return Army.objects.create(owner=guest.player)
