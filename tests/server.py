"""The real `warmunchies serve`, in a process of its own on a loopback port."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import requests

from tests import postgres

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
        self.overridden = set(environment)
        self.log = Path(data_dir) / "server.log"
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "armybuilder.site.settings",
            "DATABASE_URL": "",
            "PYTHONDONTWRITEBYTECODE": "",  # Or each start would compile the project again.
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

    def __enter__(self):
        """Start, on a PostgreSQL database of its own if the suite is running on PostgreSQL."""
        with ExitStack() as stack:
            if "DATABASE_URL" not in self.overridden and postgres.SERVER_URL:
                self.environment["DATABASE_URL"] = stack.enter_context(postgres.scratch_database())
            self.start()
            self.cleanup = stack.pop_all()
        return self

    def __exit__(self, *error):
        with self.cleanup:
            if self.process.poll() is None:
                self.kill()

    def manage(self, *arguments):
        """Run a command on this server's data."""
        command = [sys.executable, "manage.py", *map(str, arguments)]
        return subprocess.run(
            command, cwd=ROOT, env=self.environment, capture_output=True, text=True
        )
