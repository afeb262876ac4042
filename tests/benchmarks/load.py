"""What the server benchmarks share: scripted battles, and a light HTTP client to play them."""

import asyncio
import os
import re
import resource
import statistics
import tempfile
import time
from contextlib import contextmanager
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

import django
import msgspec

from tests.server import Server

CSRF = "b" * 32
LENGTH = re.compile(rb"(?i)content-length: (\d+)")


class Turn(NamedTuple):
    seen: int
    seat: int
    action: str


@contextmanager
def served(*arguments, **environment):
    """A server, with this process's Django on the same database to lay the tables."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, *arguments, **environment) as server,
    ):
        own = server.environment | {"WARMUNCHIES_LOG_LEVEL": "warning"}
        os.environ.update(own, DJANGO_ALLOW_ASYNC_UNSAFE="1")
        django.setup()
        yield server


def database_name():
    from django.db import connection

    return connection.display_name


class Script:
    """A stored battle between two programs or two guests, and the actions that play it out.

    With `moves`, it is stored as played to a random point that leaves at least so many, so that a
    short run meets deployment, moving and fighting alike.
    """

    def __init__(self, seed, *, moves=None, pages=False, game_id="warmunchies"):
        from armybuilder.models import Player
        from battles import lobby, play
        from battles.games import RULESETS
        from battles.models import Battle, Move

        ruleset, rng = RULESETS[game_id], Random(seed)
        seats = [
            lobby.player_seat(Player.objects.create(), "", entry)
            if pages
            else lobby.program_seat("", entry)
            for entry in ruleset.game.simulation_entries(2, rng)
        ]
        battle = lobby.open_battle(ruleset, seats, host=seats[0].player)
        self.id, self.pages = battle.pk, pages
        self.credentials = [
            f"Cookie: guest={seat.player.key}; csrftoken={CSRF}\r\nX-CSRFToken: {CSRF}\r\n"
            if pages
            else f"Authorization: Bearer {seat.token}\r\n"
            for seat in seats
        ]

        # Played ahead, so that choosing moves takes none of the machine during the measurement.
        decisions = []
        while battle.waiting_on is not None:
            action = ruleset.bots["easy"](battle.game, battle.position.state, rng)
            sent = msgspec.json.encode(action)
            decisions.append(play.decide(battle, seen=battle.number, action_json=sent))
            play.apply(battle, decisions[-1])
        played = rng.randint(0, max(0, len(decisions) - moves)) if moves else 0
        if played:
            Move.objects.bulk_create(decision.move for decision in decisions[:played])
            Battle.objects.filter(pk=self.id).update(**decisions[played - 1].battle_changes)
        self.turns = [
            Turn(move.number - 1, move.seat, msgspec.json.encode(move.action).decode())
            for move, *_ in decisions[played:]
        ]

    @property
    def path(self):
        return f"/battles/{self.id}/" if self.pages else f"/api/v1/battles/{self.id}/"

    def playing(self, turn):
        """The request that plays a turn."""
        if self.pages:
            body = urlencode({"seen": turn.seen, "action": turn.action})
            path, kind = f"{self.path}act/", "application/x-www-form-urlencoded"
        else:
            body = f'{{"number": {turn.seen}, "action": {turn.action}}}'
            path, kind = f"{self.path}actions", "application/json"
        headers = f"{self.credentials[turn.seat]}Content-Type: {kind}\r\n"
        return request("POST", path, headers, body)

    def watching(self, seat=None):
        """The request for a seat's stream of frames, or a spectator's."""
        headers = "" if seat is None else self.credentials[seat]
        return request("GET", self.path + ("frames/" if self.pages else "frames"), headers)


def request(method, path, headers="", body=""):
    head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{headers}"
    return f"{head}Content-Length: {len(body.encode())}\r\n\r\n{body}".encode()


class Connection(asyncio.Protocol):
    """To the loopback server. It parses as little as it can, as it shares the server's cores."""

    unread = b""
    waiter = None

    @classmethod
    async def to(cls, port):
        return (await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port))[1]

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if self.waiter and not self.waiter.done():
            self.waiter.set_exception(ConnectionError())

    def wait(self):
        if self.transport.is_closing():
            raise ConnectionError
        self.waiter = asyncio.get_running_loop().create_future()
        return self.waiter

    def close(self):
        self.transport.close()


class Caller(Connection):
    async def send(self, request):
        """The answer's status."""
        answered = self.wait()
        self.transport.write(request)
        return await answered

    def data_received(self, data):
        self.unread += data
        end = self.unread.find(b"\r\n\r\n") + 4
        if end > 3 and len(self.unread) - end == int(LENGTH.search(self.unread, 0, end)[1]):
            self.waiter.set_result(int(self.unread[9:12]))
            self.unread = b""


class Watcher(Connection):
    number = -1

    @classmethod
    async def of(cls, port, request):
        watcher = await cls.to(port)
        watcher.transport.write(request)
        await watcher.holds(0)
        return watcher

    async def holds(self, number):
        """When the whole of that frame had arrived."""
        while self.number < number:
            await self.wait()
        return self.arrived

    def data_received(self, data):
        self.unread += data
        if not self.unread.endswith(b"\n\n\r\n"):  # The end of an event, and of its chunk.
            return
        if (start := self.unread.rfind(b"\nid: ")) >= 0:
            self.number = int(self.unread[start + 5 : start + 16].partition(b"\n")[0])
            self.arrived = time.perf_counter()
            if self.waiter and not self.waiter.done():
                self.waiter.set_result(None)
        self.unread = b""


def allow_open_files(count):
    """For this process, and the server that it starts."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(count, hard)), hard))


def percentiles(seconds):
    """p50 and p95, in ms."""
    cuts = statistics.quantiles(seconds, n=20, method="inclusive")
    return cuts[9] * 1000, cuts[18] * 1000
