"""The peer: boardgame.io on its flat-file store, installed from npm into a scratch folder."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import psutil

from tests.server import free_port

PACKAGES = ["boardgame.io@0.50.2", "node-persist@3.1.3", "socket.io-client@4"]


class Unavailable(Exception):
    pass


def play(matches, seconds):
    """Each move's seconds until the opponent has it, and the server's processor seconds."""
    if not (shutil.which("node") and shutil.which("npm")):
        raise Unavailable("Node and npm are not installed.")
    with tempfile.TemporaryDirectory() as folder:
        _install(folder)
        port = str(free_port())
        with _node(folder, "server.js", port) as server:
            try:
                server.stdout.readline()
                with _node(folder, "players.js", port, str(matches), str(seconds)) as players:
                    players.stdout.readline()  # Seated and warm.
                    process = psutil.Process(server.pid)
                    before = sum(process.cpu_times()[:2])
                    timings = json.loads(players.stdout.readline())
                    return timings, sum(process.cpu_times()[:2]) - before
            finally:
                server.kill()


def _install(folder):
    for script in Path(__file__).parent.glob("*.js"):
        shutil.copy(script, folder)
    command = ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", *PACKAGES]
    if (npm := subprocess.run(command, capture_output=True, text=True)).returncode:
        raise Unavailable(f"npm could not install it. {npm.stderr.partition(chr(10))[0]}")


def _node(folder, *arguments):
    return subprocess.Popen(["node", *arguments], cwd=folder, stdout=subprocess.PIPE, text=True)
