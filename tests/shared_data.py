"""Real Open Food Facts data and real photos, which are kept beside the checkout and never in it."""

import os

import pytest

from tests.server import ROOT

FOLDER = ROOT.parent / "shared" / "openfoodfacts"
PHOTOS = ROOT.parent / "shared" / "photos"


def shared(name):
    require(FOLDER.is_dir(), "This needs the real records in ../shared/openfoodfacts.")
    return FOLDER / name


def require(is_there, reason):
    if not is_there:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(reason)
