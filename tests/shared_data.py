"""Real Open Food Facts data, which is kept beside the checkout and never in it."""

import os

import pytest

from tests.server import ROOT

FOLDER = ROOT.parent / "shared" / "openfoodfacts"


def shared(name):
    if not FOLDER.is_dir():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("This needs the real records in ../shared/openfoodfacts.")
    return FOLDER / name
