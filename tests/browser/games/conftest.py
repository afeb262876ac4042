"""Each game played through the page, in whichever browsers `--browser` names."""

from contextlib import ExitStack

import pytest

from tests.browser.driving import DESKTOP, PHONE
from tests.browser.games.drivers import chromium, firefox, webkit
from tests.browser.games.screen import Screen

DRIVERS = {"chromium": chromium, "firefox": firefox, "webkit": webkit}


def pytest_addoption(parser):
    parser.addoption(
        "--browser", action="append", choices=DRIVERS, help="Where to play the games. Repeatable."
    )


def pytest_generate_tests(metafunc):
    metafunc.parametrize("browser_name", metafunc.config.getoption("browser") or ["chromium"])


@pytest.fixture
def new_screen(browser_name, request, tmp_path):
    """Opens the test's window. A script error or a policy violation fails the test."""
    # Chromium is running already, and the others start from a folder of their own.
    source = request.getfixturevalue("browser") if browser_name == "chromium" else tmp_path
    server = request.getfixturevalue("server")

    def open_screen(*, phone=False, animated=False):
        size = PHONE if phone else DESKTOP
        window = DRIVERS[browser_name].open_window(source, size, animated=animated)
        screen = Screen(stack.enter_context(window), server.url, tmp_path, animated=animated)
        stack.callback(screen.expect_no_errors)
        return screen

    with ExitStack() as stack:
        yield open_screen
