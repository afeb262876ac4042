import runpy

import pytest

from armybuilder.site import settings


def factor_from(text, monkeypatch):
    monkeypatch.setenv("WARMUNCHIES_RATE_FACTOR", text)
    return runpy.run_path(settings.__file__)["RATE_FACTOR"]


@pytest.mark.parametrize(("text", "factor"), [("", 1), (" 20 ", 20), ("0.5", 0.5)])
def test_a_factor_is_read(text, factor, monkeypatch):
    assert factor_from(text, monkeypatch) == factor


@pytest.mark.parametrize("text", ["0", "-1", "lots", "nan", "inf", "1,000", "9999999"])
def test_a_bad_factor_is_refused_in_a_line(text, monkeypatch):
    with pytest.raises(SystemExit, match=r"^WARMUNCHIES_RATE_FACTOR must be a number.*$"):
        factor_from(text, monkeypatch)
