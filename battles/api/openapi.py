"""The API's description. The guide is drawn from it too."""

from functools import cache
from http import HTTPStatus
from typing import Any

from armybuilder.rules.limits import MAX_NAME_LENGTH
from battles.api.schemas import Schema, named_schemas, reference
from battles.api.views import MOST_SNACKS

REFUSALS = {
    HTTPStatus.BAD_REQUEST: "The request cannot be read, or is past a limit.",
    HTTPStatus.UNAUTHORIZED: "The token is missing, or is not of a seat at this battle.",
    HTTPStatus.FORBIDDEN: "It is another seat's turn.",
    HTTPStatus.NOT_FOUND: "There is no such battle or address.",
    HTTPStatus.CONFLICT: "The number is not the latest frame's, or the battle is not under way.",
    HTTPStatus.UNPROCESSABLE_ENTITY: "The rules refuse the action, or the battle as set up.",
    HTTPStatus.TOO_MANY_REQUESTS: "Too many from your address. Retry-After has the wait.",
    HTTPStatus.SERVICE_UNAVAILABLE: "The database is down. Nothing was changed.",
}

_ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
_TOKEN: list[Schema] = [{"seat": []}]
_ANYBODY: list[Schema] = [{}, *_TOKEN]
_ARMY = {
    "format": 1,
    "ruleset": "warmunchies",
    "units": [
        {
            "count": 7,
            "snack": {
                "name": "Gummy bear",
                "faction": "gummy",
                "serving_g": 30.8,
                "pieces_per_serving": 14,
                "per_100g": {"kcal": 396},
            },
        }
    ],
}


@cache
def description() -> dict[str, Any]:
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Warmunchies",
            "version": "1",
            "description": "Find snacks, price armies and play battles. It needs no account.",
        },
        "servers": [{"url": "/api/v1"}],
        "paths": {
            "/battles": {"post": _new_battle()},
            "/battles/{id}": {"get": _latest_frame()},
            "/battles/{id}/actions": {"post": _act()},
            "/battles/{id}/resign": {"post": _resign()},
            "/battles/{id}/frames": {"get": _frames()},
            "/roster": {"post": _roster()},
            "/snacks": {"get": _snacks()},
        },
        "components": {
            "schemas": named_schemas(),
            "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}},
        },
    }


def _new_battle() -> Schema:
    links = {
        name: {"operationId": name, "parameters": {"id": "$response.body#/id"}}
        for name in ("latestFrame", "act", "resign", "frames")
    }
    example = {"game": "lite", "seats": [{"who": "program"}, {"who": "easy"}]}
    return {
        "operationId": "newBattle",
        "summary": "Set up a battle",
        "description": (
            "A program's seat gets a token, and a friend's an invitation link. A seat may have a "
            f"name of up to {MAX_NAME_LENGTH} characters, and an entry: an army file, a bag or a "
            "robot. Without an entry it gets a sample, and a friend chooses their own."
        ),
        "requestBody": _body("BattleRequest", example),
        "responses": {
            "201": _answer("The battle.", "NewBattle") | {"links": links},
            **_refusals(400, 422, 429),
        },
    }


def _latest_frame() -> Schema:
    return {
        "operationId": "latestFrame",
        "summary": "Get the latest frame",
        "description": "It has actions only for the token of the seat that is waited on.",
        "security": _ANYBODY,
        "parameters": [_ID],
        "responses": {"200": _answer("The frame.", "ProgramFrame"), **_refusals(401, 404)},
    }


def _act() -> Schema:
    return {
        "operationId": "act",
        "summary": "Play an action",
        "description": (
            "Send one of a frame's actions, with that frame's number. Where places are free, the "
            "frame's actions are a sample, and any legal one is taken."
        ),
        "security": _TOKEN,
        "parameters": [_ID],
        "requestBody": _body("ActionRequest", {"number": 1, "action": {"type": "ready"}}),
        "responses": {
            "200": _answer("The frame that it made.", "ProgramFrame"),
            **_refusals(400, 401, 403, 404, 409, 422),
        },
    }


def _resign() -> Schema:
    return {
        "operationId": "resign",
        "summary": "Give up",
        "description": (
            "In anybody's turn. In a game with more seats, the others play on if they can, and a "
            "seat that has left cannot resign again."
        ),
        "security": _TOKEN,
        "parameters": [_ID],
        "responses": {
            "200": _answer("The frame that it made.", "ProgramFrame"),
            **_refusals(401, 404, 409, 422),
        },
    }


def _frames() -> Schema:
    data = {"contentMediaType": "application/json", "contentSchema": reference("ProgramFrame")}
    event = {"type": "object", "properties": {"data": {"type": "string", **data}}}
    resume = {"type": "string", "pattern": "^[0-9]{1,9}$"}
    return {
        "operationId": "frames",
        "summary": "Follow a battle",
        "description": (
            "Server-sent events: the latest frame, then each new one. An event's id is its "
            "frame's number, and Last-Event-ID resumes after that frame."
        ),
        "security": _ANYBODY,
        "parameters": [_ID, {"name": "Last-Event-ID", "in": "header", "schema": resume}],
        "responses": {
            "200": {
                "description": "An event for each frame.",
                "content": {"text/event-stream": {"schema": event}},
            },
            **_refusals(400, 401, 404),
        },
    }


def _roster() -> Schema:
    return {
        "operationId": "roster",
        "summary": "Price and check an army file",
        "description": "An army that breaks a rule is still priced, and its problems are listed.",
        "requestBody": _body("Army", _ARMY),
        "responses": {"200": _answer("The roster.", "RosterReport"), **_refusals(400, 429)},
    }


def _snacks() -> Schema:
    return {
        "operationId": "snacks",
        "summary": "Search the stored snacks",
        "description": (
            f"The best {MOST_SNACKS} for the words or the barcode in q, ready to put in an army "
            "file. Allergens that are null are unknown; the pack is the authority."
        ),
        "parameters": [
            {"name": "q", "in": "query", "schema": {"type": "string"}, "example": "gummy bear"}
        ],
        "responses": {"200": _answer("The snacks, best first.", "Snacks"), **_refusals(400)},
    }


def _body(name: str, example: Any) -> Schema:
    content = {"application/json": {"schema": reference(name), "example": example}}
    return {"required": True, "content": content}


def _answer(text: str, name: str) -> Schema:
    return {"description": text, "content": {"application/json": {"schema": reference(name)}}}


def _refusals(*statuses: int) -> Schema:
    return {
        str(status): _answer(REFUSALS[HTTPStatus(status)], "Error") for status in (*statuses, 503)
    }
