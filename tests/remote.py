"""A player at a running server, over plain HTTP."""

import json
import re
import time
from contextlib import contextmanager
from random import Random

import requests


def events_of(stream):
    """The fields of each server-sent event that has data."""
    fields = {}
    for line in stream.iter_lines(chunk_size=None, delimiter=b"\n"):
        name, _, value = line.decode().partition(":")
        if line:
            fields[name] = value.strip()
        elif "data" in fields:
            yield fields
            fields = {}


def actions_in(controls):
    for selection in controls["selections"].values():
        spots = [spot["choice"] for spot in selection.get("spots", [])]
        choices = [*selection.get("choices", []), *selection.get("taps", {}).values(), *spots]
        yield from (choice["action"] for choice in choices if "action" in choice)


def eventually(look, seconds=60):
    """The first true thing that `look` gives."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return found


class RemotePlayer:
    def __init__(self, server):
        self.server = server
        self.session = requests.Session()
        self.rng = Random(0)
        self.get("/")

    def get(self, path, **options):
        return self.session.get(self.server.url + path, timeout=30, **options)

    def post(self, path, data=None, headers=None, **options):
        headers = {"X-CSRFToken": self.session.cookies["csrftoken"], **(headers or {})}
        url = self.server.url + path
        return self.session.post(url, data, headers=headers, timeout=30, **options)

    def set_up_warriors(self, opponent):
        """The new battle's path."""
        seats = {"seat0-who": "me", "seat1-who": opponent}
        rules = {"rules-board_size": 10, "rules-bag_size": 18}
        reply = self.post("/play/warriors/", seats | rules, allow_redirects=False)
        return reply.headers["Location"]

    def invite(self, friend, battle):
        friend.post(
            re.search(r"/invitations/[\w-]+/", self.get(battle).text)[0], allow_redirects=False
        )

    def frame(self, battle):
        with self.frames(battle) as frames:
            return next(frames)

    def number(self, battle):
        return int(re.match(r"\d+", self.get(f"{battle}status/").json()["version"])[0])

    def has_the_turn(self, battle):
        return self.get(f"{battle}status/").json()["your_turn"]

    def choose(self, battle):
        """The request that plays one of the actions that the controls offer."""
        seen = self.number(battle)
        controls = self.get(f"{battle}controls/", params={"seen": seen}).json()
        return {"seen": seen, "action": json.dumps(self.rng.choice(list(actions_in(controls))))}

    def play(self, battle):
        reply = self.post(f"{battle}act/", self.choose(battle))
        assert reply.status_code == 200
        return reply.json()["number"]

    @contextmanager
    def frames(self, battle):
        """Each frame on the page's stream."""
        with self.get(f"{battle}frames/", stream=True) as stream:
            yield (json.loads(event["data"]) for event in events_of(stream) if "id" in event)

    @contextmanager
    def listening(self, battle):
        """The data of each event on the battle's stream."""
        with requests.get(f"{self.server.url}{battle}events/", stream=True, timeout=30) as stream:
            yield (event["data"] for event in events_of(stream))


def two_at_a_table(server):
    """A battle's path, the player whose turn it is, and the other."""
    host, friend = RemotePlayer(server), RemotePlayer(server)
    battle = host.set_up_warriors("friend")
    host.invite(friend, battle)
    return (battle, host, friend) if host.has_the_turn(battle) else (battle, friend, host)
