"""`make fuzz`: Schemathesis against a server of our own. It loads this module for its hook."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
import requests
import schemathesis

from battles.games import RULESETS
from tests.server import ROOT, Server

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance,response_headers_conformance,unsupported_method"
)
rng = Random(0)
under_way = {}  # By game: a battle's id, and its seats' tokens.


@schemathesis.hook
def before_call(context, case, kwargs):
    """Left alone, hardly an action would get past the id, the token and the number to a game."""
    if not isinstance(case.body, dict) or "action" not in case.body or rng.random() < 0.2:
        return
    games = [game for game in RULESETS if is_action_of(game, case.body["action"])]
    battle_id, headers, number = played_on(rng.choice(games or list(RULESETS)))
    case.path_parameters["id"], case.body["number"] = battle_id, number
    case.headers.update(headers)


def is_action_of(game, action):
    try:
        msgspec.convert(action, RULESETS[game].game.action_type)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True


def played_on(game):
    """A battle one move further on, so that actions meet every phase."""
    battles = f"{os.environ['FUZZED_API']}/battles"
    if game not in under_way:
        seats = [{"who": "program"}] * RULESETS[game].game.seat_counts.start
        under_way[game] = requests.post(battles, json={"game": game, "seats": seats}).json()
    made = under_way[game]
    address = f"{battles}/{made['id']}"

    def token_for(frame):
        return {"Authorization": f"Bearer {made['seats'][frame['waiting_on']]['token']}"}

    if not (frame := requests.get(address).json())["outcome"]:
        frame = requests.get(address, headers=token_for(frame)).json()
        move = {"number": frame["number"], "action": rng.choice(frame["actions"])}
        frame = requests.post(f"{address}/actions", json=move, headers=token_for(frame)).json()
    if frame["outcome"]:
        del under_way[game]
        return played_on(game)
    return made["id"], token_for(frame), frame["number"]


def main():
    # Its bots are slowed, which leaves the processor to the requests.
    settings = {"WARMUNCHIES_RATE_FACTOR": "1000", "WARMUNCHIES_BOT_PAUSE": "3600"}
    with TemporaryDirectory() as folder, Server(folder, **settings) as server:
        api = f"{server.url}/api/v1"
        command = [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{api}/openapi.json"),
            *("--seed", "1", "--max-examples", "100", "--generation-database", "none"),
            *("--checks", CHECKS, "--exclude-operation-id", "frames"),  # A stream never ends.
            *sys.argv[1:],
        ]
        hook = {"SCHEMATHESIS_HOOKS": __spec__.name, "FUZZED_API": api, "PYTHONPATH": str(ROOT)}
        if status := subprocess.run(command, cwd=folder, env=os.environ | hook).returncode:
            print(server.log.read_text()[-8000:])
        return status


if __name__ == "__main__":
    sys.exit(main())
