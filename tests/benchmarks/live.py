"""From a move to the opponent having the new board, on one process over loopback.

It runs on PostgreSQL if DATABASE_URL names one, and on SQLite otherwise.
"""

import asyncio
import itertools
import time
from contextlib import suppress

from tests.benchmarks.load import Connection, Script, database_name, percentiles, served

BATTLES = 20
BOT_BATTLES = 3
SECONDS = 20
RAMP = (30, 40, 50, 60, 80, 100, 150, 200)
RAMP_SECONDS = 8
BROKEN_MS = 250

seeds = itertools.count()


async def play(port, script, *, moves, interval=1.0, delay=0.0):
    """Each move's seconds, counted from when it was due, so that a backlog shows."""
    players = [Connection(port, key) for key in script.keys]
    streams = [Connection(port) for _ in players]
    for stream in streams:
        await stream.listen(script.path)

    async def watch(seat, due):
        await streams[seat].next_change()
        status, page = await players[seat].request("GET", f"{script.path}?seen=1")
        assert (status, f'data-number="{number + 1}"'.encode() in page) == (200, True)
        return time.perf_counter() - due

    start, timings = time.perf_counter() + delay, []
    for number, (seat, action) in enumerate(script.actions[:moves], 1):
        due = start + (number - 1) * interval if interval else time.perf_counter()
        await asyncio.sleep(due - time.perf_counter())
        moving = players[seat].request("POST", f"{script.path}act/", seen=number, action=action)
        (status, _), took, _ = await asyncio.gather(
            moving, watch(1 - seat, due), streams[seat].next_change()
        )
        assert status == 200
        timings.append(took)
    for connection in players + streams:
        connection.close()
    return timings


def lay_tables(count):
    return [Script("warmunchies", next(seeds)) for _ in range(count)]


async def club_night(port, scripts, seconds):
    played = await asyncio.gather(
        *(
            play(port, script, moves=seconds, delay=0.5 + place / len(scripts))
            for place, script in enumerate(scripts)
        )
    )
    return percentiles([took for timings in played for took in timings])


async def bare_view(port):
    connection, timings = Connection(port), []
    for _ in range(200):
        await asyncio.sleep(1 / BATTLES)
        start = time.perf_counter()
        await connection.request("GET", "/robots.txt")
        timings.append(time.perf_counter() - start)
    return percentiles(timings)


async def with_hard_bots_and_the_lab(port, scripts):
    from random import Random

    from armybuilder.models import Army, Player
    from armybuilder.rules.armies.samples import sample_armies
    from battles import lobby
    from battles.games import RULESETS
    from battles.models import Battle, LabJob, Move

    ruleset, owner = RULESETS["warmunchies"], Player.objects.create()
    army = Army.objects.create_from(next(iter(sample_armies("warmunchies").values())), owner)
    scientist = Connection(port, owner.key)
    await scientist.request("POST", "/lab/", army=army.pk, level="hard", games=1000)

    async def keep_hard_bots_playing():
        while True:
            seats = [
                lobby.bot_seat("hard", army) for army in ruleset.sample_setup(Random()).entries
            ]
            battle = lobby.open_battle(ruleset, seats, host=owner)
            # Asking after a battle wakes its bots in the server.
            await Connection(port).request("GET", f"{battle.get_absolute_url()}status/")
            while Battle.objects.filter(pk=battle.pk, status="playing").exists():
                await asyncio.sleep(1)

    bots = asyncio.gather(*(keep_hard_bots_playing() for _ in range(BOT_BATTLES)))
    await asyncio.sleep(3)
    measured = await club_night(port, scripts, SECONDS)
    bots.cancel()
    with suppress(asyncio.CancelledError):
        await bots
    job = LabJob.objects.get()
    assert job.is_running, "The lab job must outlast the measurement."
    job.delete()
    bot_moves = Move.objects.filter(battle__host=owner).count()
    Battle.objects.filter(host=owner).delete()
    return measured, f"{bot_moves} hard moves, {job.played} lab battles"


async def early_and_late(port):
    """The longest of some M&M Warriors battles, whose board costs much the same throughout."""
    script = max((Script("warriors", seed) for seed in range(10)), key=lambda s: len(s.actions))
    timings = await play(port, script, moves=len(script.actions) - 1, interval=0)
    quarter = len(timings) // 4
    return len(timings), percentiles(timings[:quarter])[0], percentiles(timings[-quarter:])[0]


def report(name, measured, note=""):
    print(f"{name:<44} p50 {measured[0]:7.1f} ms   p95 {measured[1]:7.1f} ms   {note}", flush=True)


async def measure(port):
    print(f"Warmunchies sample battles, each at a move a second, on {database_name()}")
    await club_night(port, lay_tables(BATTLES), 3)  # Warms the threads and the templates.
    report("A bare Django view", await bare_view(port))
    measured = await club_night(port, lay_tables(BATTLES), SECONDS)
    report(f"{BATTLES} battles", measured, "target: p95 under 50")
    measured, work = await with_hard_bots_and_the_lab(port, lay_tables(BATTLES))
    report(f"{BATTLES} battles, hard bots and a lab job", measured, f"target: under 150 ({work})")

    moves, early, late = await early_and_late(port)
    print(f"Of {moves} moves in one battle: p50 {early:.1f} ms in the first quarter, ", end="")
    print(f"{late:.1f} ms in the last")

    for battles in RAMP:
        measured = await club_night(port, lay_tables(battles), RAMP_SECONDS)
        broken = measured[1] > BROKEN_MS
        report(f"{battles} battles", measured, f"broken: p95 over {BROKEN_MS}" * broken)
        if broken:
            break


def main():
    with served(WARMUNCHIES_BOT_PAUSE="0.7") as server:  # The pace that players get.
        asyncio.run(measure(server.port))


if __name__ == "__main__":
    main()
