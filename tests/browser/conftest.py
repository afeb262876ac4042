"""A real server and a real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import DESKTOP, PHONE
from tests.openfoodfacts_stand_in import StandIn
from tests.server import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def chromium():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need chromium on PATH.")
    return path


@pytest.fixture(scope="package")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    settings = {"DJANGO_SETTINGS_MODULE": "tests.browser.settings"}
    with StandIn() as service, Server(folder, **settings, **service.environment) as running:
        yield running


@pytest.fixture
def new_page(browser, server):
    """Opens pages that share no cookies. A script error or a policy violation fails the test."""
    contexts, errors = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(*, phone=False, **options):
        viewport = PHONE if phone else DESKTOP
        options.setdefault("reduced_motion", "reduce")  # Tumbling dice would only use up the cores.
        options.setdefault("service_workers", "block")  # Each would fetch every rulebook.
        context = browser.new_context(base_url=server.url, viewport=viewport, **options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note_violation)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
