from tests.openfoodfacts_stand_in import service  # noqa: F401
