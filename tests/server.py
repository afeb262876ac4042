"""The real `warmunchies serve`, in a process of its own on a loopback port."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import requests

ROOT = Path(__file__).resolve().parents[1]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, data_dir, *arguments, **environment):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = arguments
        self.log = Path(data_dir) / "server.log"
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "armybuilder.site.settings",
            "DATABASE_URL": "",
            "WARMUNCHIES_DATA_DIR": str(data_dir),
            "WARMUNCHIES_BOT_PAUSE": "0",
            "WARMUNCHIES_OFF_URL": "unset://nowhere",
            "WARMUNCHIES_OFF_SEARCH_URL": "unset://nowhere",
            **environment,
        }

    def start(self):
        command = [sys.executable, "manage.py", "serve", "--port", str(self.port), *self.arguments]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command,
                cwd=ROOT,
                env=self.environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                requests.get(f"{self.url}/health", timeout=30)
            except requests.ConnectionError:
                time.sleep(0.05)
            else:
                return self
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def kill(self):
        """`kill -9` the server and its workers."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    __enter__ = start

    def __exit__(self, *error):
        self.kill()
