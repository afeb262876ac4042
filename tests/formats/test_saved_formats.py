"""What each release stored still opens whole. The folders here are never regenerated."""

import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from armybuilder.rules.armies.army_file import read_army, write_army
from battles.storage.packing import FORMAT
from tests.server import ROOT

HERE = Path(__file__).parent
VERSIONS = sorted(HERE.glob("v[0-9]*"))


def within(saved, now):
    """`now`, cut down to the keys of `saved`: a later release may add some."""
    if isinstance(saved, dict) and isinstance(now, dict):
        return {key: within(saved[key], now[key]) for key in saved if key in now}
    if isinstance(saved, list) and isinstance(now, list) and len(saved) == len(now):
        return [within(*pair) for pair in zip(saved, now, strict=True)]
    return now


def test_the_current_format_is_kept():
    assert HERE / f"v{FORMAT}" in VERSIONS


@pytest.mark.parametrize("file", sorted(HERE.glob("v*/*-army.json")), ids=lambda file: file.stem)
def test_a_saved_army_file_loses_nothing(file):
    saved, now = json.loads(file.read_bytes()), json.loads(write_army(read_army(file.read_bytes())))
    del saved["format"]
    assert within(saved, now) == saved


@pytest.mark.parametrize("version", VERSIONS, ids=lambda folder: folder.name)
def test_a_saved_database_opens_and_its_battles_play_to_the_end(version, tmp_path):
    database = gzip.decompress((version / "database.sqlite3.gz").read_bytes())
    (tmp_path / "warmunchies.sqlite3").write_bytes(database)
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.formats.saved_club", "open"],
        cwd=ROOT,
        env=os.environ | {"WARMUNCHIES_DATA_DIR": str(tmp_path), "DATABASE_URL": ""},
    )
    opened, held = (
        json.loads(printed),
        json.loads(gzip.decompress((version / "held.json.gz").read_bytes())),
    )
    running = [battle["game"] for battle in held["battles"] if battle["status"] == "playing"]
    assert len(running) >= 5
    assert within(held, opened["held"]) == held
    assert set(opened["statuses"]) == {200}
    assert sorted(opened["finished"]) == sorted(running)
