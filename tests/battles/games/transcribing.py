"""One battle of each game, as its log reads. After a change of rules, review what this rewrites:

make transcripts
"""

from pathlib import Path
from random import Random

from battles.engine.contract import Setup
from battles.engine.selfplay import play_out
from battles.games import RULESETS

FOLDER = Path(__file__).parent / "transcripts"
NAMES = ("Ann", "Bob", "Cat")
SEED = 1


def transcript(game_id):
    ruleset = RULESETS[game_id]
    kind, seats = ruleset.game, ruleset.game.seat_counts.start
    setup = Setup(
        kind.house_rules_type(), kind.simulation_entries(seats, Random(SEED)), NAMES[:seats]
    )
    played = play_out(kind(setup), [ruleset.bots["easy"]] * seats, SEED)
    lines = [f"{ruleset.name}, between easy bots."]
    for event in played.events:
        lines += ["", event.text] if event.heading else [f"  {event.text}"]
        lines += [f"    {pool.label}: {' '.join(map(str, pool.faces))}" for pool in event.pools]
    return "\n".join([*lines, "", played.outcome.reason, ""])


if __name__ == "__main__":
    for game_id in RULESETS:
        (FOLDER / f"{game_id}.txt").write_text(transcript(game_id), encoding="utf-8")
