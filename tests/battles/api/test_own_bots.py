"""The manual's bot against a real server, and bots of one's own in `simulate`."""

import json
import re
import subprocess
import sys
from io import StringIO

import pytest
import requests
from django.core.management import CommandError, call_command

from tests.battles.api.programs import Table
from tests.server import ROOT, Server

[BOT] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)


def simulate(bots, *more, game="robots"):
    printed = StringIO()
    call_command("simulate", game, "--json", "--bots", bots, *more, stdout=printed)
    return json.loads(printed.getvalue())


def test_the_manuals_bot_plays_a_battle_out_on_a_real_server(tmp_path):
    (bot := tmp_path / "bot.py").write_text(BOT)
    with Server(tmp_path) as server:
        api = f"{server.url}/api/v1"
        assert requests.get(f"{api}/bot.py").text == BOT
        seats = [{"who": "program"}, {"who": "easy"}]
        made = requests.post(f"{api}/battles", json={"game": "robots", "seats": seats}).json()
        battle, token = f"{api}/battles/{made['id']}", made["seats"][0]["token"]

        # These pass through the event loop's own handling before they reach Django.
        headers = {"Authorization": f"Bearer {token}"}
        with requests.get(f"{battle}/frames", stream=True, timeout=60) as stream:
            lines = (line for line in stream.iter_lines() if line.startswith(b"data:"))
            frames = (json.loads(line[5:]) for line in lines)
            number = next(frame["number"] for frame in frames if frame["waiting_on"] == 0)
        not_utf8 = b'{"number": %d, "action": {"type": "\xff"}}' % number
        assert requests.post(f"{battle}/actions", not_utf8, headers=headers).status_code == 400
        in_chunks = iter([b'{"number": 0, ', b'"action": {}}'])
        assert requests.post(f"{battle}/actions", in_chunks, headers=headers).status_code == 409

        command = [sys.executable, bot, battle, token]
        played = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert played.stderr == ""
        assert played.stdout.strip() == requests.get(battle).json()["outcome"]["reason"]


def test_it_gives_one_result_with_any_number_of_workers(tmp_path):
    (bot := tmp_path / "My Bot.py").write_text(BOT)
    bots = f"Easy {bot}:choose, random"
    alone = simulate(bots, "--games", "2", "--workers", "1")
    assert alone == simulate(bots, "--games", "2", "--workers", "2")
    assert [side["bots"] for side in alone["sides"]] == [["easy"], [f"{bot}:choose"], ["random"]]
    assert sum(alone["wins"]) + alone["draws"] == 2


@pytest.mark.django_db
def test_a_simulated_frame_is_shaped_as_the_apis_and_printing_spoils_nothing(tmp_path, capsys):
    source = "import json, sys\ndef f(frame):\n    print(json.dumps(frame))\n    sys.exit()"
    (bot := tmp_path / "bot.py").write_text(source)
    with pytest.raises(CommandError, match="SystemExit"):
        simulate(f"{bot}:f,{bot}:f", "--games", "1")
    printed = capsys.readouterr()
    frame, served = json.loads(printed.err), Table("program", "program", game="robots").asked()
    assert printed.out == ""
    assert {key: type(frame[key]) for key in frame} == {key: type(served[key]) for key in served}
    assert frame["scene"].keys() == served["scene"].keys()
    assert (frame["number"], frame["kind"], frame["you"]) == (1, "start", frame["waiting_on"])


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        ("", "missing.py:f", "no Python file .*missing.py"),
        ("", "bot.py", "as FILE.py:FUNCTION"),
        ("f = 1", "bot.py:f", "no function 'f'"),
        ("def f(:", "bot.py:f", "raised SyntaxError"),
        ("def f(frame):\n raise ValueError('a\\nb')", "bot.py:f", "ValueError at line 2: a b$"),
        ("def f(frame): pass", "bot.py:f", "returned None, which is no action"),
        ("def f(frame): return f", "bot.py:f", "which is no action"),
        ("def f(frame): return {'type': 'hold', 'squad': 99}", "bot.py:f", "which is illegal"),
    ],
)
def test_a_bots_fault_is_one_line(tmp_path, source, name, cause):
    (tmp_path / "bot.py").write_text(source)
    with pytest.raises(CommandError, match=cause) as raised:
        simulate(f"{tmp_path / name},easy", "--games", "1", game="lite")
    assert "\n" not in str(raised.value)


def test_a_bot_that_never_ends_its_turn_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr("battles.lab.own_bots.MOST_DECISIONS_A_ROUND", 10)
    source = "def f(frame): return next(a for a in frame['actions'] if a['type'] == 'deploy')"
    (bot := tmp_path / "bot.py").write_text(source)
    with pytest.raises(CommandError, match="has not ended a round"):
        simulate(f"{bot}:f,easy", "--games", "1", game="lite")
