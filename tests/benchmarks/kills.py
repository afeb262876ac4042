"""`kill -9` in mid-play, and a count of the acknowledged actions that went missing."""

import asyncio
import json
from contextlib import suppress
from random import Random

from tests.benchmarks.load import Caller, Script, database_name, served

KILLS = 20
BATTLES = 10


async def play_until_cut_off(port, script, acknowledged):
    with suppress(ConnectionError):
        caller = await Caller.to(port)
        for turn in turns_left(script):
            assert await caller.send(script.playing(turn)) == 200
            acknowledged.append((script.id, turn.seen + 1, json.loads(turn.action)))


def turns_left(script):
    from battles.models import Battle

    reached = Battle.objects.get(pk=script.id).number
    return [turn for turn in script.turns if turn.seen >= reached]


async def measure(server):
    from battles.models import Move

    rng, acknowledged, scripts = Random(0), [], []
    for _ in range(KILLS):
        # Battles carry on across kills; one near its end makes way for a new one.
        scripts = [script for script in scripts if len(turns_left(script)) > 20]
        while len(scripts) < BATTLES:
            scripts.append(Script(rng.random(), pages=rng.random() < 0.5))
        enough = len(acknowledged) + rng.randint(20, 100)
        playing = asyncio.gather(
            *(play_until_cut_off(server.port, script, acknowledged) for script in scripts)
        )
        while len(acknowledged) < enough and not playing.done():
            await asyncio.sleep(rng.uniform(0, 0.01))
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
    assert not lost


def main():
    with served() as server:
        asyncio.run(measure(server))


if __name__ == "__main__":
    main()
