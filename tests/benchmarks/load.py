"""What the server benchmarks share: scripted battles, and a light HTTP client to play them."""

import asyncio
import os
import re
import statistics
import tempfile
from contextlib import contextmanager
from random import Random
from urllib.parse import urlencode

import django
import msgspec

from tests.server import Server

CSRF = "b" * 32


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
    """A stored battle between two guests, and the actions that play it to its end."""

    def __init__(self, game_id, seed):
        from armybuilder.models import Player
        from battles import lobby
        from battles.engine.match import Match
        from battles.games import RULESETS

        ruleset, rng = RULESETS[game_id], Random(seed)
        players = [Player.objects.create() for _ in range(2)]
        entries = ruleset.sample_setup(rng).entries
        seats = [lobby.player_seat(p, "", entry) for p, entry in zip(players, entries, strict=True)]
        self.battle = battle = lobby.open_battle(ruleset, seats, host=players[0])
        self.keys = [player.key for player in players]
        self.path = battle.get_absolute_url()

        # Played ahead, so that choosing moves takes none of the machine during the measurement.
        self.actions = []
        match = Match(battle.game, battle.seed, [seat.preferences for seat in battle.seating])
        position, seat = battle.position, battle.waiting_on
        while seat is not None:
            action = ruleset.bots["easy"](battle.game, position.state, rng)
            self.actions.append((seat, msgspec.json.encode(action).decode()))
            step = match.play(position, seat, action)
            position, seat = step.position, step.waiting_on


class Connection:
    """One kept-alive HTTP connection to the loopback server, as one guest."""

    def __init__(self, port, key=""):
        self.port, self.key, self.writer = port, key, None

    async def _send(self, method, path, body=""):
        if self.writer is None:
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nHX-Request: true\r\n"
            f"Cookie: guest={self.key}; csrftoken={CSRF}\r\nX-CSRFToken: {CSRF}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        return await self.reader.readuntil(b"\r\n\r\n")

    async def request(self, method, path, **fields):
        """The status and the body."""
        head = await self._send(method, path, urlencode(fields))
        length = int(re.search(rb"(?i)content-length: (\d+)", head)[1])
        return int(head[9:12]), await self.reader.readexactly(length)

    async def listen(self, battle_path):
        await self._send("GET", f"{battle_path}events/")

    async def next_change(self):
        await self.reader.readuntil(b"event: changed")

    def close(self):
        if self.writer:
            self.writer.close()
            self.writer = None


def percentiles(seconds):
    cuts = statistics.quantiles(seconds, n=20, method="inclusive")
    return cuts[9] * 1000, cuts[18] * 1000
