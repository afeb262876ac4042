"""Any change to how a battle plays or reads shows here. `make transcripts` accepts it."""

import pytest

from battles.games import RULESETS
from tests.battles.games.transcribing import FOLDER, transcript


@pytest.mark.parametrize("game", RULESETS)
def test_a_battle_reads_as_its_transcript(game):
    kept = (FOLDER / f"{game}.txt").read_text(encoding="utf-8")
    assert transcript(game).splitlines() == kept.splitlines()
