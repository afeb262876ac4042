"""What 1,000 idle event streams cost the server."""

import asyncio
import resource

import psutil

from tests import postgres
from tests.benchmarks.load import Connection, Script, database_name, served

STREAMS = 1_000


def database_connections(server):
    url = server.environment["DATABASE_URL"]
    if not url:
        files = psutil.Process(server.process.pid).open_files()
        return sum(file.path.endswith(".sqlite3") for file in files)
    sql = "SELECT count(*) FROM pg_stat_activity WHERE datname = %s"
    return postgres.execute(sql, [postgres.name_of(url)])[0][0]


async def measure(server):
    scripts = [Script("warmunchies", seed) for seed in range(20)]
    # A server that has been used, with all its request threads up.
    await asyncio.gather(*(Connection(server.port).request("GET", s.path) for s in scripts))
    process, before = psutil.Process(server.process.pid), database_connections(server)

    streams = [Connection(server.port) for _ in range(STREAMS)]
    for place, stream in enumerate(streams):
        await stream.listen(scripts[place % len(scripts)].path)
    await asyncio.sleep(3)
    print(f"{STREAMS:,} idle streams on {database_name()}")
    print(f"Threads in the server: {process.num_threads()} (target: under 20)")
    print(f"Memory of the server: {process.memory_info().rss / 1e6:.0f} MB (target: under 200)")
    print(f"Database connections added: {database_connections(server) - before} (target: 0)")

    for script in scripts:
        seat, action = script.actions[0]
        mover = Connection(server.port, script.keys[seat])
        await mover.request("POST", f"{script.path}act/", seen=1, action=action)
    await asyncio.wait_for(asyncio.gather(*(stream.next_change() for stream in streams)), 30)
    print("Every stream then heard of a move.")


def main():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * STREAMS), most_files))
    with served() as server:
        asyncio.run(measure(server))


if __name__ == "__main__":
    main()
