"""`kill -9` in mid-play, and a count of the acknowledged actions that went missing."""

import asyncio
import json
from contextlib import suppress
from random import Random

from tests.benchmarks.load import Connection, Script, database_name, served

KILLS = 20
BATTLES = 5


async def play_until_cut_off(port, script, acknowledged):
    script.battle.refresh_from_db()
    players = [Connection(port, key) for key in script.keys]
    reached = script.battle.number
    with suppress(ConnectionError, asyncio.IncompleteReadError):
        for seen, (seat, action) in enumerate(script.actions[reached - 1 :], reached):
            status, _ = await players[seat].request(
                "POST", f"{script.path}act/", seen=seen, action=action
            )
            assert status == 200
            acknowledged.append((script.battle.pk, seen + 1, json.loads(action)))


async def measure(server):
    from battles.models import Move

    rng, acknowledged, scripts = Random(0), [], []
    for _ in range(KILLS):
        # Battles carry on across kills; one near its end makes way for a new one.
        scripts = [s for s in scripts if s.battle.moves.count() < len(s.actions) - 30]
        scripts += [Script("warmunchies", rng.random()) for _ in range(BATTLES - len(scripts))]
        playing = asyncio.gather(
            *(play_until_cut_off(server.port, s, acknowledged) for s in scripts)
        )
        await asyncio.sleep(rng.uniform(0.5, 1.2))
        assert not playing.done()
        server.kill()
        await playing
        server.start()

    stored = {(move.battle_id, move.number): move.action for move in Move.objects.all()}
    lost = sum(stored.get((battle, number)) != action for battle, number, action in acknowledged)
    print(
        f"{KILLS} kills on {database_name()}: {len(acknowledged):,} actions acknowledged, ", end=""
    )
    print(f"{lost} lost (target: 0)")


def main():
    with served() as server:
        asyncio.run(measure(server))


if __name__ == "__main__":
    main()
