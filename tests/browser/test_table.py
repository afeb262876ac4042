"""The page around the board, mostly tried on Pizza Robots, whose positions are free."""

import re

import pytest
from playwright.sync_api import expect

from battles.games import RULESETS
from tests.browser.driving import (
    await_turn,
    button,
    expect_frame,
    faults,
    frame_number,
    open_drawer,
    play_main_choice,
    settle,
    start_battle,
    state,
    tap,
)

SMALLEST_SCREENS = [{"width": 360, "height": 640}, {"width": 640, "height": 360}]
SCROLLS = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const tabs = document.querySelector(".tabs").getBoundingClientRect();
    return scrollWidth > innerWidth || Math.max(scrollHeight, tabs.bottom) > innerHeight;
}"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# A show that only a skip can end.
HOLD_THE_SHOW = """async () => {
    const { Director } = await import("/static/js/table/show/director.js");
    Director.prototype.play = function (frame, view) {
        return new Promise(done => (this.skip = () => done(this.show(frame, view))));
    };
}"""
MAIN_CHOICE = ".choice.acts >> nth=0"


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def place_robots(page):
    """Two robots on one device. Gives the one that is about to move."""
    start_battle(page, "robots", "local")
    play_main_choice(page)
    play_main_choice(page)
    return page.locator(".piece.state-active")


def test_dragging_shows_the_distance_and_undo_takes_the_move_back(page):
    robot = place_robots(page)
    robot.evaluate("node => node.isFromBefore = true")
    x, y = start = centre(robot)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + (20 if x < centre(page.locator("#board"))[0] else -20), y, steps=3)
    expect(page.locator(".aim-words")).to_have_text(re.compile(r"^[01]\.\d″$"))
    page.mouse.up()
    expect_frame(page, 4)

    tap(page, "#undo")
    expect(page.locator("#log")).to_contain_text("takes that back")
    assert centre(robot) == pytest.approx(start, abs=1)
    assert robot.evaluate("node => node.isFromBefore")


def test_the_keyboard_moves_a_piece_and_enter_on_a_button_presses_that_button(page):
    robot = place_robots(page)
    is_left = centre(robot) < centre(page.locator("#board"))
    inwards = "ArrowRight" if is_left else "ArrowLeft"
    page.locator("#prompt").focus()
    page.keyboard.press(inwards)
    expect(page.locator("#narrator p").last).to_contain_text("0.5″")
    page.keyboard.press("Enter")
    expect(page.locator("#narrator")).to_contain_text(re.compile("moves 0.5"))
    expect_frame(page, 4)

    page.keyboard.press(inwards)
    page.locator("#undo").press("Enter")
    expect_frame(page, 5)
    expect(page.locator("#log li").last).to_contain_text("takes that back")


def test_selecting_makes_no_request_and_an_early_tap_waits_for_the_one_fetch(page):
    held, asked = [], []
    page.route("**/controls/*", lambda route: held.append(route))
    start_battle(page, "warmunchies", "local")
    ready, table = page.locator(".piece.look-ready").first, page.locator("#battle")
    ready.press("Enter")
    expect(table).to_have_attribute("data-state", "busy")
    (fetch,) = held
    fetch.continue_()
    expect(page.locator(".piece.selected")).to_have_count(1)

    page.on("request", lambda request: request.resource_type == "fetch" and asked.append(request))
    page.keyboard.press("Escape")
    expect(table).to_have_attribute("data-picked", "")
    tap(page, ".piece.look-ready >> nth=-1")
    expect(page.locator(".piece.selected")).to_have_count(1)
    assert [request.url for request in asked if "/here/" not in request.url] == []


def test_a_piece_is_selected_as_it_is_pressed_and_a_double_click_leaves_it_so(page):
    start_battle(page, "warmunchies", "local")
    settle(page)
    page.evaluate("const now = Date.now(); Date.now = () => now; 0")
    page.mouse.move(*centre(page.locator(".piece.look-ready").first))
    page.mouse.down()
    expect(page.locator(".piece.selected")).to_have_count(1)
    expect(page.locator("#prompt")).to_contain_text("Tap a place")
    page.mouse.up()
    page.mouse.down()
    page.mouse.up()
    assert frame_number(page) == 1
    expect(page.locator(".piece.selected")).to_have_count(1)


def test_a_double_click_plays_once_though_the_reply_comes_between(page):
    start_battle(page, "robots", "local")
    settle(page)
    # With time standing still, the reply can take as long as it likes.
    page.evaluate("const now = Date.now(); Date.now = () => now; 0")
    page.locator(MAIN_CHOICE).click()
    expect(page.locator("#battle[data-number='2'][data-state=deciding]")).to_be_visible()
    page.locator(MAIN_CHOICE).click()
    assert frame_number(page) == 2


def test_the_tap_that_skips_the_show_does_not_press_what_it_brings_up(new_page):
    page = new_page(phone=True, has_touch=True)
    start_battle(page, "robots", "local")
    settle(page)
    button_place = centre(page.locator(MAIN_CHOICE))
    page.evaluate(HOLD_THE_SHOW)
    page.locator(MAIN_CHOICE).press("Enter")
    expect(page.locator("#prompt")).to_contain_text("Tap to skip")
    page.touchscreen.tap(*button_place)
    expect(page.locator("#prompt")).not_to_contain_text("Tap to skip")
    assert frame_number(page) == 2


@pytest.mark.long
def test_a_move_whose_answer_is_lost_says_so_and_is_not_played_twice(page):
    page.route("**/frames/", lambda route: None)  # A stream that has stalled.
    start_battle(page, "robots", "local")
    page.route("**/act/", lambda route: (route.fetch(), route.abort()), times=1)
    tap(page, MAIN_CHOICE)
    expect(page.locator("#toast")).to_contain_text("may not have arrived")
    assert frame_number(page) == 1
    tap(page, MAIN_CHOICE)
    page.reload()
    assert frame_number(page) == 2


def test_the_turn_clock_counts_down(page):
    page.goto("/play/robots/")
    page.locator("[name=seat1-who]").select_option("local")
    page.get_by_text("House rules and turn clock").click()
    page.get_by_label("Turn clock").select_option("2")
    page.get_by_role("button", name="Start the battle").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"1:[45]\d left"))


@pytest.mark.long
def test_a_spectator_who_loses_the_server_catches_up_by_themselves(page, new_page, server):
    start_battle(page, "robots", "local")
    spectator = new_page()
    spectator.goto(page.url)
    expect(spectator.locator("#prompt")).to_contain_text("Waiting for")
    expect(spectator.locator(".choice")).to_have_count(0)

    spectator.context.set_offline(True)
    server.kill()
    expect(spectator).to_have_title(re.compile("^Connection lost"))
    server.start()
    play_main_choice(page)
    play_main_choice(page)
    spectator.context.set_offline(False)
    expect_frame(spectator, 3)
    expect(spectator.locator("#offline")).to_be_hidden()
    moves = spectator.locator("#log li").evaluate_all("all => all.map(li => li.dataset.move)")
    assert moves == ["1", "2", "3"]


@pytest.mark.long
def test_a_hidden_tab_gives_up_its_stream_and_shows_what_it_missed(page, new_page):
    friend = new_page()
    start_battle(page, "robots", "friend")
    friend.goto(page.get_by_label("Invitation link").input_value())
    friend.get_by_role("button", name="Take the seat").click()
    expect(page.locator(".presence")).to_have_text("here")
    settle(page)
    if state(page) == "deciding":
        play_main_choice(page)
    seen = frame_number(page)

    page.evaluate(SET_HIDDEN, True)
    play_main_choice(friend)
    assert frame_number(page) == seen
    page.evaluate(SET_HIDDEN, False)
    expect_frame(page, seen + 1)
    expect(page.locator("#news")).to_contain_text("While you were away: 1 move")


@pytest.mark.long
def test_every_game_fits_the_smallest_screen_and_the_board_keeps_still(page):
    for game, ruleset in RULESETS.items():
        start_battle(page, game, *["local"] * (ruleset.game.seat_counts.start - 1))
        for screen in SMALLEST_SCREENS:
            page.set_viewport_size(screen)
            await_turn(page)
            board = page.locator("#board").bounding_box()
            assert board["width"] * board["height"] >= 360 * 640 / 2, game
            tap(page, ".choice:not(.refused) >> nth=0")
            assert page.locator("#board").bounding_box() == board, game
            assert not page.evaluate(SCROLLS), game


@pytest.mark.long
def test_the_table_and_its_drawers_are_accessible(new_page):
    page = new_page(phone=True, color_scheme="dark")
    start_battle(page, "warmunchies", "local")
    tap(page, button("Deploy for me"))
    found = faults(page)
    for name in ("armies", "key", "options"):
        open_drawer(page, name)
        found += faults(page)
    assert found == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Options")).to_be_focused()


def test_a_hint_plays_nothing_until_its_button_is_pressed(page):
    start_battle(page, "robots", "easy")
    await_turn(page)
    before = frame_number(page)
    tap(page, "#hint")
    expect(page.locator("#choices .choice")).to_have_text([re.compile("."), "Back"])
    assert frame_number(page) == before
    tap(page, MAIN_CHOICE)
    assert frame_number(page) > before
