"""From a move being due to the opponent holding its frame, on one process over loopback.

It runs on PostgreSQL if DATABASE_URL names one, and on SQLite otherwise. Name parts to run only
those: `python -m tests.benchmarks.live peer spectators`. A number is that many battles.
"""

import asyncio
import gc
import itertools
import sys
import time
from contextlib import suppress
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

import psutil
import uvloop

from tests.benchmarks import boardgame_io
from tests.benchmarks.load import (
    CSRF,
    Caller,
    Script,
    Watcher,
    allow_open_files,
    database_name,
    percentiles,
    request,
    served,
)

BATTLES = 100
SPECTATORS = 200
PAGE_BATTLES = 20
BOT_BATTLES = 3
SECONDS = 15
RAMP = (150, 200, 250, 300, 400, 500)
RAMP_SECONDS = 10
BROKEN_MS = 50

seeds = itertools.count()


class Measured(NamedTuple):
    p50: float
    p95: float
    processor_ms: float  # The server process's, for each move.


class Table:
    """Two players, each with a stream and a connection for their moves."""

    @classmethod
    async def seated(cls, port, script):
        table = cls()
        table.script = script
        table.streams = [await Watcher.of(port, script.watching(seat)) for seat in (0, 1)]
        table.callers = [await Caller.to(port) for _ in (0, 1)]
        return table

    async def play(self, moves, start, interval=1.0):
        """Each move's seconds, counted from when it was due, so that a backlog shows."""
        script, timings = self.script, []
        for place, (turn, following) in enumerate(itertools.pairwise(script.turns[: moves + 1])):
            due = start + place * interval if interval else time.perf_counter()
            await asyncio.sleep(due - time.perf_counter())
            due = min(due, time.perf_counter())  # A timer that fires early must not flatter.
            assert await self.callers[turn.seat].send(script.playing(turn)) == 200
            timings.append(await self.streams[1 - turn.seat].holds(turn.seen + 1) - due)
            if script.pages:
                path = f"{script.path}controls/?seen={following.seen}"
                asking = request("GET", path, script.credentials[following.seat])
                assert await self.callers[following.seat].send(asking) == 200
        return timings

    def close(self):
        for connection in self.streams + self.callers:
            connection.close()


def scripts_for(battles, seconds, **options):
    made = (Script(seed, moves=seconds + 1, **options) for seed in seeds)
    return list(itertools.islice((each for each in made if len(each.turns) > seconds), battles))


async def play_all(server, scripts, seconds, spectators=0):
    """Every battle at a move a second, spread evenly through it."""
    tables = [await Table.seated(server.port, script) for script in scripts]
    crowd = [await Watcher.of(server.port, scripts[0].watching()) for _ in range(spectators)]
    gc.collect()
    gc.disable()  # This process's pauses are not the server's.
    process, start = psutil.Process(server.process.pid), time.perf_counter() + 0.5
    before = sum(process.cpu_times()[:2])
    played = await asyncio.gather(
        *(table.play(seconds, start + place / len(tables)) for place, table in enumerate(tables))
    )
    used = sum(process.cpu_times()[:2]) - before
    gc.enable()
    for spectator in crowd:
        await spectator.holds(scripts[0].turns[seconds].seen)
    for each in tables + crowd:
        each.close()
    timings = [took for each in played for took in each]
    return Measured(*percentiles(timings), used * 1000 / len(timings))


def report(name, measured, note=""):
    times = f"p50 {measured[0]:6.1f} ms   p95 {measured[1]:6.1f} ms"
    print(f"{name:<40} {times}   {measured[2]:4.1f} ms of processor a move   {note}", flush=True)


async def against_the_peer(server):
    ours = await play_all(server, scripts_for(BATTLES, SECONDS), SECONDS)
    report(f"{BATTLES} battles", ours)
    try:
        timings, used = boardgame_io.play(BATTLES, SECONDS)
    except boardgame_io.Unavailable as reason:
        print(f"boardgame.io is skipped: {reason}")
        return
    peer = Measured(*percentiles(timings), used * 1000 / len(timings))
    report(f"{BATTLES} matches on boardgame.io", peer)
    print(f"Our p95 is {ours.p95 / peer.p95:.2f} times theirs (target: within 2, on SQLite)")


async def with_spectators(server):
    measured = await play_all(server, scripts_for(BATTLES, SECONDS), SECONDS, SPECTATORS)
    report(f"{BATTLES} battles, {SPECTATORS} watching one", measured, "target: p95 under 25")


async def on_pages(server):
    measured = await play_all(server, scripts_for(PAGE_BATTLES, SECONDS, pages=True), SECONDS)
    report(f"{PAGE_BATTLES} battles on pages", measured, "target: p95 under 50")


async def with_hard_bots_and_the_lab(server):
    from armybuilder.models import Army, Player
    from armybuilder.rules.armies.samples import sample_armies
    from battles import lobby
    from battles.games import RULESETS
    from battles.models import Battle, LabJob, Move

    scripts = scripts_for(PAGE_BATTLES, SECONDS, pages=True)
    ruleset, owner = RULESETS["warmunchies"], Player.objects.create()
    army = Army.objects.create_from(next(iter(sample_armies("warmunchies").values())), owner)
    headers = (
        f"Cookie: guest={owner.key}; csrftoken={CSRF}\r\nX-CSRFToken: {CSRF}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\n"
    )
    job = urlencode({"army": army.pk, "level": "hard", "games": 1000})
    await (await Caller.to(server.port)).send(request("POST", "/lab/", headers, job))

    async def keep_hard_bots_playing():
        while True:
            entries = ruleset.game.simulation_entries(2, Random())
            seats = [lobby.bot_seat("hard", entry) for entry in entries]
            battle = lobby.open_battle(ruleset, seats, host=owner)
            # Asking after a battle wakes its bots in the server.
            asking = request("GET", f"{battle.get_absolute_url()}status/")
            await (await Caller.to(server.port)).send(asking)
            while Battle.objects.filter(pk=battle.pk, status="playing").exists():
                await asyncio.sleep(1)

    bots = asyncio.gather(*(keep_hard_bots_playing() for _ in range(BOT_BATTLES)))
    await asyncio.sleep(3)
    measured = await play_all(server, scripts, SECONDS)
    bots.cancel()
    with suppress(asyncio.CancelledError):
        await bots
    job = LabJob.objects.get()
    assert job.is_running, "The lab job must outlast the measurement."
    bot_moves = Move.objects.filter(battle__host=owner).count()
    note = f"target: under 150 ({bot_moves} hard moves, {job.played} lab battles)"
    report("The same, with hard bots and a lab job", measured, note)
    job.delete()
    Battle.objects.filter(host=owner).delete()


async def early_and_late(server):
    """The longest of some M&M Warriors battles, whose board costs much the same throughout."""
    scripts = (Script(seed, game_id="warriors") for seed in range(10))
    table = await Table.seated(server.port, max(scripts, key=lambda script: len(script.turns)))
    timings = await table.play(len(table.script.turns), start=0, interval=0)
    table.close()
    quarter = len(timings) // 4
    early, late = percentiles(timings[:quarter])[0], percentiles(timings[-quarter:])[0]
    print(
        f"Of {len(timings)} moves in one battle: p50 {early:.1f} ms in the first quarter, ", end=""
    )
    print(f"{late:.1f} ms in the last")


async def ramp(server, steps=RAMP):
    for battles in steps:
        measured = await play_all(server, scripts_for(battles, RAMP_SECONDS), RAMP_SECONDS)
        is_broken = measured.p95 > BROKEN_MS
        report(f"{battles} battles", measured, f"broken: p95 over {BROKEN_MS}" * is_broken)
        if is_broken:
            break


PARTS = {
    "peer": against_the_peer,
    "spectators": with_spectators,
    "pages": on_pages,
    "bots": with_hard_bots_and_the_lab,
    "late": early_and_late,
    "ramp": ramp,
}


async def measure(server, parts):
    print(f"Warmunchies sample battles, each at a move a second, on {database_name()}")
    await play_all(server, scripts_for(20, 3) + scripts_for(5, 3, pages=True), 3)  # To warm up.
    for part in parts:
        await (ramp(server, [int(part)]) if part.isdigit() else PARTS[part](server))


def main():
    parts = sys.argv[1:] or list(PARTS)
    if unknown := [part for part in parts if part not in PARTS and not part.isdigit()]:
        sys.exit(f"There is no part called {unknown[0]!r}. Choose from {', '.join(PARTS)}.")
    allow_open_files(8192)
    with served(WARMUNCHIES_BOT_PAUSE="0.7") as server:  # The pace that players get.
        uvloop.run(measure(server, parts))


if __name__ == "__main__":
    main()
