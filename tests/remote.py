"""A player at a running server, over plain HTTP."""

import html
import re
import time
from contextlib import contextmanager
from random import Random

import requests

HTMX = {"HX-Request": "true"}


def attribute(name, page):
    return [html.unescape(value) for value in re.findall(rf'{name}="([^"]*)"', page)]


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

    def post(self, path, data=None):
        headers = {"X-CSRFToken": self.session.cookies["csrftoken"]}
        return self.session.post(self.server.url + path, data, headers=headers, timeout=30)

    def set_up_warriors(self, opponent):
        """The new battle's path."""
        seats = {"seat0-who": "me", "seat1-who": opponent}
        page = self.post("/play/warriors/", seats | {"rules-board_size": 10, "rules-bag_size": 18})
        return attribute("data-table-url", page.text)[0]

    def invite(self, friend, battle):
        friend.post(re.search(r"/invitations/[\w-]+/", self.get(battle).text)[0])

    def table(self, battle, **query):
        return self.get(battle, params=query, headers=HTMX).text

    def number(self, battle):
        return int(attribute("data-number", self.table(battle))[0])

    def has_the_turn(self, battle):
        return self.get(f"{battle}status/").json()["your_turn"]

    def choose(self, battle):
        """Tap about until the table offers an action, and give the request that plays it."""
        page = self.table(battle)
        while not (actions := attribute("data-action", page)):
            page = self.table(battle, pick=self.rng.choice(attribute("data-pick", page)))
        return {"seen": attribute("data-number", page)[0], "action": self.rng.choice(actions)}

    def play(self, battle):
        reply = self.post(f"{battle}act/", self.choose(battle))
        assert reply.status_code == 200
        return int(attribute("data-number", reply.text)[0])

    @contextmanager
    def listening(self, battle):
        """The data of each event on the battle's stream."""
        with requests.get(f"{self.server.url}{battle}events/", stream=True, timeout=30) as stream:
            lines = stream.iter_lines(chunk_size=1, decode_unicode=True)
            yield (line.removeprefix("data:").strip() for line in lines if line.startswith("data:"))


def two_at_a_table(server):
    """A battle's path, the player whose turn it is, and the other."""
    host, friend = RemotePlayer(server), RemotePlayer(server)
    battle = host.set_up_warriors("friend")
    host.invite(friend, battle)
    return (battle, host, friend) if host.has_the_turn(battle) else (battle, friend, host)
