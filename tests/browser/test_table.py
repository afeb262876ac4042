"""The table's manners, tried on Pizza Robots, whose positions are free."""

import re

import pytest
from playwright.sync_api import expect

from battles.games import RULESETS

TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def lay_table(page, opponent="local"):
    page.goto("/play/robots/")
    page.locator("[name=seat1-who]").select_option(opponent)
    page.get_by_role("button", name="Start the battle").click()
    page.wait_for_url("**/battles/*/")


def play_primary(page):
    number = int(page.locator("#table").get_attribute("data-number"))
    page.locator(".choice[data-action]").first.click()
    expect(page.locator("#table")).to_have_attribute("data-number", str(number + 1))


def position(page):
    return [int(each) for each in page.locator(".board").get_attribute("data-from").split(",")]


@pytest.fixture
def placed(page):
    """Two robots on one device, with the first about to move."""
    lay_table(page)
    play_primary(page)
    play_primary(page)
    return page


def test_dragging_shows_the_distance_and_undo_takes_the_move_back(placed):
    start = position(placed)
    box = placed.locator("[data-drag]").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    placed.mouse.move(x, y)
    placed.mouse.down()
    placed.mouse.move(x + (12 if start[0] < 1800 else -12), y, steps=3)
    expect(placed.locator(".aim text")).to_have_text(re.compile(r'^[01]\.\d"$'))
    placed.mouse.up()
    expect(placed.locator("#table")).to_have_attribute("data-number", "4")

    placed.get_by_role("button", name="Undo").click()
    expect(placed.locator("#log")).to_contain_text("takes that back")
    assert position(placed) == start


def test_the_keyboard_moves_a_piece_and_the_move_is_read_out(placed):
    placed.locator("#prompt").focus()
    placed.keyboard.press("ArrowRight" if position(placed)[0] < 1800 else "ArrowLeft")
    expect(placed.locator("#narrator")).to_have_text('0.5"')
    placed.keyboard.press("Enter")
    expect(placed.locator("#narrator")).to_contain_text('moves 0.5"')
    assert placed.evaluate("!!document.activeElement.closest('#table')")


def test_a_double_click_plays_once_though_the_reply_comes_between(page):
    lay_table(page)
    # With time standing still, the reply can take as long as it likes.
    page.evaluate("const now = performance.now(); performance.now = () => now; 0")
    play_primary(page)
    page.locator(".choice[data-action]").first.dispatch_event("click", {"detail": 2})
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#log")).to_contain_text("takes that back")
    expect(page.locator("#table")).to_have_attribute("data-number", "3")


def test_the_turn_clock_counts_down(page):
    page.goto("/play/robots/")
    page.locator("[name=seat1-who]").select_option("local")
    page.get_by_text("House rules and turn clock").click()
    page.get_by_label("Turn clock").select_option("2")
    page.get_by_role("button", name="Start the battle").click()
    expect(page.locator("#prompt")).to_contain_text(re.compile(r"Turn clock: 1:[45]\d left"))


def test_zoom_outlives_a_redraw(new_page):
    page = new_page(phone=True)
    lay_table(page)
    fitted = page.locator(".board").bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").click()
    play_primary(page)
    assert page.locator(".board").bounding_box()["width"] == pytest.approx(fitted * 1.6, abs=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_spectator_who_loses_the_server_catches_up_by_themselves(page, new_page, server):
    lay_table(page)
    spectator = new_page()
    spectator.goto(page.url)
    expect(spectator.locator("[data-action]")).to_have_count(0)

    spectator.context.set_offline(True)
    server.kill()
    expect(spectator).to_have_title(re.compile("^Connection lost"))
    server.start()
    play_primary(page)
    spectator.context.set_offline(False)
    expect(spectator.locator("#table")).to_have_attribute("data-number", "2")
    expect(spectator.locator("#offline")).to_be_hidden()


def test_a_hidden_tab_gives_up_its_stream_and_shows_what_it_missed(page, new_page):
    def set_hidden(hidden):
        page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    friend = new_page()
    lay_table(page, "friend")
    friend.goto(page.get_by_label("Invitation link").input_value())
    friend.get_by_role("button", name="Take the seat").click()
    expect(page.locator(".presence")).to_have_text("here")
    if page.locator(".deciding").count():
        play_primary(page)
    seen = page.locator("#table").get_attribute("data-number")

    set_hidden(True)
    expect(friend.locator("#table")).to_have_attribute("data-number", seen)
    play_primary(friend)
    expect(page.locator("#table")).to_have_attribute("data-number", seen)
    set_hidden(False)
    expect(page.locator("#prompt")).to_contain_text("While you were away: 1 action")


@pytest.mark.parametrize("game", RULESETS)
def test_a_scrolled_table_stays_put_when_it_is_redrawn(new_page, game):
    page = new_page(phone=True)
    page.goto(f"/play/{game}/")
    for seat in range(1, RULESETS[game].game.seat_counts.start):
        page.locator(f"[name=seat{seat}-who]").select_option("local")
    page.get_by_role("button", name="Start the battle").click()
    drawn = page.wait_for_selector("#table")
    page.evaluate("scrollTo(0, 150)")
    page.evaluate(TWO_FRAMES)

    # As a tap does. Playwright's own click would first scroll to its target.
    control = page.locator("#table :is([data-action], [data-pick])").last
    control.evaluate("control => control.focus({ preventScroll: true })")
    control.dispatch_event("click")
    drawn.wait_for_element_state("hidden")
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("scrollY") == 150
