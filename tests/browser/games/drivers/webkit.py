"""WebKitGTK's MiniBrowser on a virtual display, through WebDriver."""

from base64 import b64decode
from contextlib import contextmanager

import requests

from tests.browser.games.drivers.base import (
    PATIENCE,
    ScriptError,
    enter_actions,
    listening,
    mouse_actions,
)

DISPLAY = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]


@contextmanager
def open_window(home, size, *, animated):
    gtk = home / ".config/gtk-3.0"
    gtk.mkdir(parents=True)
    # WebKit takes `prefers-reduced-motion` from GTK.
    (gtk / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(animated)}\n")
    command = [*DISPLAY, "WebKitWebDriver", "--port={port}"]
    # With no graphics card, compositing is many times slower than plain painting.
    environment = {"TMPDIR": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with listening(command, home, **environment) as port, requests.Session() as http:
        http.trust_env = False
        yield WebKit(http, f"http://127.0.0.1:{port}/session", size)


class WebKit:
    def __init__(self, http, url, size):
        self.http, self.url = http, url
        wanted = {"unhandledPromptBehavior": "accept"}
        self.url += "/" + self.send("POST", "", capabilities={"alwaysMatch": wanted})["sessionId"]
        toolbar = int(self.evaluate("String(outerHeight - innerHeight)"))
        self.send("POST", "/window/rect", width=size["width"], height=size["height"] + toolbar)

    def send(self, method, path, **body):
        answer = self.http.request(method, self.url + path, json=body or None, timeout=PATIENCE)
        value = answer.json()["value"]
        if not answer.ok:
            kind = ScriptError if path == "/execute/sync" else RuntimeError
            raise kind(f"{path}: {value['error']}: {value['message']}")
        return value

    def goto(self, url):
        self.send("POST", "/url", url=url)

    def evaluate(self, expression):
        return self.send("POST", "/execute/sync", script=f"return {expression}", args=[])

    def press(self, *strokes):
        self.send("POST", "/actions", actions=mouse_actions(strokes))

    def press_enter(self):
        self.send("POST", "/actions", actions=enter_actions())

    def screenshot(self):
        return b64decode(self.send("GET", "/screenshot"))
