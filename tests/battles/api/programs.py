"""Calling the API as a program would: with no cookie and no CSRF token."""

import json

from django.test import Client

from battles.models import Battle


def call(method, path, body=None, token=None, **headers):
    if token:
        headers["Authorization"] = f"Bearer {token}"
    sent = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    return client.generic(method, f"/api/v1{path}", sent, "application/json", headers=headers)


def refusal(response):
    """Its status and its sentence."""
    assert response["Content-Type"] == "application/json"
    [(key, sentence)] = response.json().items()
    assert key == "error"
    assert sentence.endswith(".")
    assert sentence.isprintable()
    return response.status_code, sentence


class Table:
    """A battle that a program has set up. A seat is a `who`, or all of its object."""

    def __init__(self, *seats, game="warriors", **more):
        seats = [{"who": seat} if isinstance(seat, str) else seat for seat in seats]
        response = call("POST", "/battles", {"game": game, "seats": seats, **more})
        assert response.status_code == 201, response.content
        self.made = response.json()
        self.path = f"/battles/{self.made['id']}"
        self.tokens = [seat["token"] for seat in self.made["seats"]]

    @property
    def battle(self):
        return Battle.objects.get(pk=self.made["id"])

    def frame(self, seat=None):
        return call("GET", self.path, token=None if seat is None else self.tokens[seat]).json()

    def asked(self):
        """The frame of the seat that is waited on."""
        return self.frame(self.frame()["waiting_on"])

    def act(self, seat, number, action):
        move = {"number": number, "action": action}
        return call("POST", f"{self.path}/actions", move, self.tokens[seat])

    def resign(self, seat):
        return call("POST", f"{self.path}/resign", token=self.tokens[seat])

    def play(self, choose=lambda actions: actions[0]):
        frame = self.asked()
        return self.act(frame["you"], frame["number"], choose(frame["actions"]))
