"""Firefox, through WebDriver BiDi, which it speaks itself."""

import json
from base64 import b64decode
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.browser.games.drivers.base import (
    PATIENCE,
    ScriptError,
    enter_actions,
    listening,
    mouse_actions,
)

PREFERENCES = {
    # It looks up no name, so the test's server, which it knows by number, is all that it reaches.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Spare processes would only slow the start.
    "dom.ipc.processPrelaunch.enabled": False,
}


@contextmanager
def open_window(home, size, *, animated):
    preferences = PREFERENCES | {"ui.prefersReducedMotion": int(not animated)}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (home / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--profile", home, "--remote-debugging-port", "{port}"]
    with (
        listening(command, home, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1") as port,
        connect(
            f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None, open_timeout=PATIENCE
        ) as socket,
    ):
        yield Firefox(socket, size)


class Firefox:
    def __init__(self, socket, size):
        self.socket = socket
        self.ids = count()
        wanted = {"unhandledPromptBehavior": {"default": "accept"}}
        self.send("session.new", capabilities={"alwaysMatch": wanted})
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.socket.recv(PATIENCE))
        if answer["type"] == "error":
            kind = ScriptError if method == "script.evaluate" else RuntimeError
            raise kind(f"{method}: {answer['message']}")
        return answer["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self.send(
            "script.evaluate",
            expression=expression,
            target={"context": self.tab},
            awaitPromise=True,
        )
        if answer["type"] == "exception":
            raise ScriptError(answer["exceptionDetails"]["text"])
        return answer["result"]["value"]

    def press(self, *strokes):
        self.send("input.performActions", context=self.tab, actions=mouse_actions(strokes))

    def press_enter(self):
        self.send("input.performActions", context=self.tab, actions=enter_actions())

    def screenshot(self):
        return b64decode(self.send("browsingContext.captureScreenshot", context=self.tab)["data"])
