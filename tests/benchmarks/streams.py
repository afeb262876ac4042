"""What 10,000 idle streams of frames cost the server."""

import asyncio

import psutil
import uvloop

from tests import postgres
from tests.benchmarks.load import Caller, Script, Watcher, allow_open_files, database_name, served

STREAMS = 10_000
BATTLES = 500  # As many as there can be rooms.


def database_connections(server):
    url = server.environment["DATABASE_URL"]
    if not url:
        files = psutil.Process(server.process.pid).open_files()
        return sum(file.path.endswith(".sqlite3") for file in files)
    sql = "SELECT count(*) FROM pg_stat_activity WHERE datname = %s"
    return postgres.execute(sql, [postgres.name_of(url)])[0][0]


async def watch(port, script, count):
    """Both of its seats, and then spectators."""
    seats = [0, 1, *[None] * (count - 2)]
    return [await Watcher.of(port, script.watching(seat)) for seat in seats]


async def measure(server):
    scripts = [Script(seed, moves=1, pages=seed % 2 == 0) for seed in range(BATTLES)]
    process, before = psutil.Process(server.process.pid), database_connections(server)

    audiences = [await watch(server.port, script, STREAMS // BATTLES) for script in scripts]
    await asyncio.sleep(3)
    print(f"{STREAMS:,} idle streams of {BATTLES} battles on {database_name()}")
    print(f"Threads in the server: {process.num_threads()} (target: under 30)")
    print(f"Memory of the server: {process.memory_info().rss / 1e6:.0f} MB (target: under 400)")
    print(
        f"Database connections added: {database_connections(server) - before} (target: 2 at most)"
    )

    mover = await Caller.to(server.port)
    for script, audience in zip(scripts, audiences, strict=True):
        assert await mover.send(script.playing(script.turns[0])) == 200
        for stream in audience:
            await asyncio.wait_for(stream.holds(script.turns[0].seen + 1), 30)
    print(f"Once each has had a move's frame: {process.memory_info().rss / 1e6:.0f} MB")


def main():
    allow_open_files(STREAMS + 1000)
    with served() as server:
        uvloop.run(measure(server))


if __name__ == "__main__":
    main()
