"""The interface of a driver, and what those for Firefox and WebKit have in common."""

import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from typing import Protocol

from tests.server import free_port

PATIENCE = 60  # Seconds. On a busy machine, a browser can take half of that to start.
ENTER = "\ue007"  # WebDriver's code for the key.


class Driver(Protocol):
    """One window with no cookies. Positions are (x, y), in whole CSS pixels."""

    def goto(self, url: str) -> None: ...

    def evaluate(self, expression: str) -> str:
        """The string that it gives or promises. Raises `ScriptError`."""

    def press(self, *strokes: list[tuple[int, int]]) -> None:
        """For each stroke, hold the mouse button from its first position to its last."""

    def press_enter(self) -> None: ...

    def screenshot(self) -> bytes: ...


class ScriptError(Exception):
    """The script threw, or its page was left while it ran."""


def mouse_actions(strokes):
    """`Driver.press`, as WebDriver's actions."""
    actions = []
    for stroke in strokes:
        first, *rest = ({"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in stroke)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        actions += [first, down, *rest, up]
    mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
    return [{**mouse, "actions": actions}]


def enter_actions():
    actions = [{"type": kind, "value": ENTER} for kind in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keyboard", "actions": actions}]


@contextmanager
def listening(command, home, **environment):
    """Runs a program that listens on "{port}", with `home` for all its files. Gives the port."""
    port, log_path = free_port(), home / "browser.log"
    with log_path.open("w") as log:
        process = subprocess.Popen(
            [str(word).format(port=port) for word in command],
            env={"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **environment},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not _is_open(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command[0]} did not start:\n{log_path.read_text()}")
            time.sleep(0.05)
        yield port
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
