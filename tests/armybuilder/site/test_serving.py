"""The real server, in its own process: live updates, crashes, backups and several workers."""

import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import psutil
import pytest
import requests

from tests import postgres
from tests.remote import RemotePlayer, eventually, two_at_a_table
from tests.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    workers = ["--workers", "2"] if postgres.SERVER_URL else []
    with Server(tmp_path_factory.mktemp("serving"), *workers) as running:
        yield running


def test_every_open_stream_hears_of_a_move(server):
    battle, mover, other = two_at_a_table(server)
    with ExitStack() as stack:
        # Enough that, with several workers, some are on another process than the move.
        streams = [stack.enter_context(other.listening(battle)) for _ in range(12)]
        number = mover.play(battle)
        assert {next(stream) or str(number) for stream in streams} == {str(number)}


def test_racing_requests_apply_once(server):
    battle, mover, _ = two_at_a_table(server)
    request = mover.choose(battle)
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: mover.post(f"{battle}act/", request), range(8))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert mover.number(battle) == 2


@postgres.needed
def test_a_listener_that_loses_the_database_reconnects_and_says_so(server):
    battle, mover, other = two_at_a_table(server)
    with other.listening(battle) as stream:
        postgres.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s",
            [postgres.name_of(server.environment["DATABASE_URL"])],
        )
        assert next(stream) == ""
        assert str(mover.play(battle)) == next(stream)


def test_stalled_uploads_and_slow_readers_hold_no_thread(server):
    token = "t" * 32
    upload = (
        f"POST /armies/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken={token}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 900\r\n\r\nname="
    )
    download = "GET /static/admin/js/vendor/jquery/jquery.js HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with ExitStack() as stack:
        for request in [upload, download] * 25:
            stalled = stack.enter_context(socket.socket())
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            stalled.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 256)  # Keeps buffers small.
            stalled.connect(("127.0.0.1", server.port))
            stalled.sendall(request.encode())
        for _ in range(10):
            assert requests.get(f"{server.url}/health", timeout=30).ok


def test_a_backup_taken_while_serving_restores(server, tmp_path):
    battle, mover, _ = two_at_a_table(server)
    number = mover.play(battle)
    assert server.manage("backup", tmp_path / "backup").returncode == 0
    refusal = server.manage("restore", tmp_path / "backup")
    assert (refusal.returncode, "not empty" in refusal.stderr) == (1, True)

    with ExitStack() as stack:
        url = stack.enter_context(postgres.scratch_database()) if postgres.SERVER_URL else ""
        restored = Server(tmp_path, DATABASE_URL=url)
        assert json.loads(restored.manage("restore", tmp_path / "backup", "--json").stdout)[
            "battles"
        ]
        mover.server = stack.enter_context(restored)
        assert mover.number(battle) == number
        assert mover.frame(battle)["table"]["yours"]


def test_a_kill_loses_no_acknowledged_action_and_the_bot_resumes(tmp_path):
    with Server(tmp_path, WARMUNCHIES_BOT_PAUSE="600") as server:
        player = RemotePlayer(server)
        battle = player.set_up_warriors("easy")
        number = 1
        while player.has_the_turn(battle):
            number = player.play(battle)
        server.kill()

        server.environment["WARMUNCHIES_BOT_PAUSE"] = "0"
        server.start()
        assert player.number(battle) >= number
        eventually(lambda: player.number(battle) > number)

        with player.listening(battle):
            server.process.send_signal(signal.SIGINT)
            server.process.wait(timeout=60)
        assert "Traceback" not in server.log.read_text()
        assert "ERROR" not in server.log.read_text()


@postgres.needed
def test_workers_and_their_pools_leave_with_a_killed_server(tmp_path):
    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE

    with Server(tmp_path, "--workers", "2") as server:
        player = RemotePlayer(server)
        battle = player.set_up_warriors("easy")
        number = 1
        while player.number(battle) == number and player.has_the_turn(battle):
            number = player.play(battle)
        eventually(lambda: player.number(battle) > number)
        family = psutil.Process(server.process.pid).children(recursive=True)
        with player.listening(battle):
            server.process.kill()
            eventually(lambda: not any(map(is_alive, family)))
        socket.create_server(("127.0.0.1", server.port)).close()


def test_a_busy_port_is_refused_in_one_line(server):
    refusal = server.manage("serve", "--port", server.port)
    assert refusal.returncode == 1
    (line,) = refusal.stderr.splitlines()
    assert f"port {server.port}" in line


def test_behind_an_https_proxy_links_and_cookies_follow_the_public_address(tmp_path):
    with Server(tmp_path, WARMUNCHIES_PUBLIC_URL="https://Snacks.example/") as server:
        assert "no issues" in server.manage("check", "--deploy", "--fail-level=WARNING").stdout
        proxied = {"Host": "snacks.example", "X-Forwarded-Proto": "https"}

        def send(method, path, **options):
            options.setdefault("headers", proxied)
            return requests.request(method, server.url + path, allow_redirects=False, **options)

        token = send("GET", "/").headers["Set-Cookie"].split(";")[0].partition("=")[2]
        posting = proxied | {"Origin": "https://snacks.example", "X-CSRFToken": token}
        reply = send("POST", "/play/robots/quick/", headers=posting, cookies={"csrftoken": token})
        assert "Secure" in reply.headers["Set-Cookie"]
        battle = reply.headers["Location"]
        assert f'value="https://snacks.example{battle}"' in send("GET", battle).text
        assert send("GET", "/", headers=proxied | {"Host": "other.example"}).status_code == 400
        assert send("GET", "/health", headers={}).json() == {"status": "ok"}
