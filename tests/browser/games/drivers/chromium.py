"""Chromium, through Playwright."""

from contextlib import contextmanager

from playwright.sync_api import Error

from tests.browser.games.drivers.base import ScriptError


@contextmanager
def open_window(browser, size, *, animated):
    motion = "no-preference" if animated else "reduce"
    with browser.new_context(
        viewport=size, reduced_motion=motion, service_workers="block"
    ) as context:
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        yield Chromium(page)


class Chromium:
    def __init__(self, page):
        self.page = page

    def goto(self, url):
        self.page.goto(url)

    def evaluate(self, expression):
        try:
            return self.page.evaluate(expression)
        except Error as error:
            raise ScriptError(error.message) from error

    def press(self, *strokes):
        mouse = self.page.mouse
        for first, *rest in strokes:
            mouse.move(*first)
            mouse.down()
            for position in rest:
                mouse.move(*position)
            mouse.up()

    def press_enter(self):
        self.page.keyboard.press("Enter")

    def screenshot(self):
        return self.page.screenshot()
