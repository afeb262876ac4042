"""The renderer's hard parts: turning, picking, crowds, the camera, and keeping its nodes."""

import math
from itertools import combinations
from typing import get_args

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from battles.engine.controls import Choice, Refusal, Selection, Spot
from battles.engine.events import Event, Kind, Mark
from battles.engine.scenes import Area, Circle, Piece, Scene, Surface
from tests.board_alone import TABLE, call, melee, mount, targets
from tests.browser.driving import faults

BEAR = Piece("bear", "Bears", 0, "bear", (600, 2000), radius=60, health=5, full_health=5)
CHIP = Piece("chip", "Chips", 1, "chip", (3000, 400), radius=60, health=4, full_health=4)
WORM = Piece("worm", "Worms", 0, "worm", states=("reserve",))
DUEL = Scene(TABLE, (BEAR, CHIP), "")
MOVE = {"type": "move", "to": None}

BOXES = """nodes => nodes.filter((node) => node.checkVisibility({ visibilityProperty: true }))
    .map((node) => node.getBoundingClientRect().toJSON())"""


@pytest.fixture
def page(new_page):
    page = new_page(phone=True, has_touch=True)
    page.goto("/")
    mount(page)
    return page


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def piece(page, name):
    return page.locator(f"[data-piece={name}]")


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def centre(page, name):
    return middle(piece(page, name).bounding_box())


def ground(page):
    return page.locator(".board-ground").bounding_box()


def on_ground(page, across, down):
    box = ground(page)
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def told(page):
    return page.evaluate("told.splice(0)")


def test_however_it_is_turned_taps_and_arrows_mean_what_is_on_the_screen(page):
    # The bear is a sixth of the way in from the left and from seat 0's edge.
    for size, seat, bear_at, inch_right in [
        ((640, 360), 0, (1 / 6, 5 / 6), [700, 2000]),
        ((640, 360), 1, (5 / 6, 1 / 6), [500, 2000]),
        ((360, 640), 0, (1 / 6, 1 / 6), [600, 1900]),
        ((360, 640), 1, (5 / 6, 5 / 6), [600, 2100]),
    ]:
        resize(page, *size)
        call(page, "offer", Selection(selected="bear", place=MOVE, place_from=BEAR.at))
        call(page, "show", DUEL, seat)
        assert centre(page, "bear") == pytest.approx(on_ground(page, *bear_at), abs=1)

        page.touchscreen.tap(*on_ground(page, bear_at[0], 1 - bear_at[1]))
        piece(page, "bear").focus()
        for key in ("ArrowRight", "ArrowRight", "Enter"):
            page.keyboard.press(key)
        (_, tapped), (_, keyed) = told(page)
        assert tapped["to"] == pytest.approx([600, 400] if size[0] > 360 else [3000, 2000], abs=10)
        assert keyed == {"type": "move", "to": inch_right}
        assert page.locator(".aim-words").inner_text() == "1.0″"
        call(page, "offer", None)

    page.keyboard.press("Enter")
    assert told(page) == []


def test_a_grid_gives_squares_reasons_and_names(page):
    surface = Surface("A board", 8, 8, "", grid=True, edges=("bottom", "top"))
    call(page, "show", Scene(surface, (replace(BEAR, at=(0, 7)), WORM), ""), 1)
    step = Choice("Go to B2", {"to": [1, 1]})
    refusals = [Refusal("Too far.", ((7, 0),))]
    call(
        page,
        "offer",
        Selection(spots=[Spot((1, 1), step)], refusals=refusals, drags={"worm": MOVE}),
    )

    def square(x, y):  # As seat 1 sees it.
        return on_ground(page, 1 - (x + 0.5) / 8, 1 - (y + 0.5) / 8)

    for at in [(1, 1), (7, 0), (0, 7), (4, 4)]:
        page.touchscreen.tap(*square(*at))
    drag(page, centre(page, "worm"), square(2, 5))
    drag(page, centre(page, "worm"), (195, 5))  # Off the board, so it goes back.
    page.get_by_role("button", name="Go to B2").press("Enter")

    spot, refusal, named, nothing, dropped, keyed = told(page)
    assert spot == keyed == ["choice", {"label": "Go to B2", "action": {"to": [1, 1]}}]
    assert refusal[1]["why_not"] == "Too far."
    assert (named[1]["name"], nothing) == ("Bears", ["thing", None])
    assert dropped == ["action", {"type": "move", "to": [2, 5]}]
    expect(piece(page, "bear")).to_have_accessible_name("Bears, not yours, A8, 5 of 5")
    assert faults(page) == []


def test_nothing_is_hidden_in_a_melee_on_a_small_phone(page):
    resize(page, 360, 350)
    scene = melee(24)
    call(page, "show", scene, 0)
    for selection, tags in [(None, 0), (targets(scene), 12)]:
        call(page, "offer", selection)
        tokens = page.locator(".piece").evaluate_all(BOXES)
        labels = page.locator(".piece-label").evaluate_all(BOXES)
        for kind, count in {"number": 24, "badge": 5, "tag": tags}.items():
            assert len(page.locator(f".piece-{kind}").evaluate_all(BOXES)) == count
        assert min(token["width"] for token in tokens) >= 24
        for one, other in combinations(tokens, 2):
            assert math.dist(middle(one), middle(other)) > one["width"] - 1
        for one, other in combinations(labels, 2):
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert min(across, down) < 1

    page.touchscreen.tap(*centre(page, "u11"))
    assert told(page)[0][1]["action"] == {"target": "u11"}


def test_the_camera_frames_a_fight_but_leaves_a_players_view_alone(page):
    resize(page, 360, 350)
    call(page, "show", DUEL, 0)
    whole = ground(page)
    x, y = centre(page, "chip")
    page.touchscreen.tap(x - 30, y)  # A near miss.
    assert told(page)[0][1]["id"] == "chip"

    call(page, "focusOn", ["chip"])
    assert ground(page)["width"] > 2 * whole["width"]
    call(page, "focusOn", [])
    assert ground(page) == whole

    call(page, "zoom", 2)
    drag(page, (100, 200), (140, 180))
    chosen = ground(page)
    call(page, "focusOn", ["chip"])
    call(page, "offer", Selection())
    assert (ground(page), told(page)) == (chosen, [])
    page.get_by_role("button", name="Zoom right out").tap()
    assert ground(page) == whole


def test_the_nearest_enemy_stays_in_view_while_a_move_is_chosen(page):
    resize(page, 360, 350)
    call(page, "show", DUEL, 0)
    reach = Area("move", Circle(BEAR.at, 300))
    call(page, "offer", Selection(selected="bear", areas=[reach], place=MOVE))
    x, y = centre(page, "chip")
    assert 0 < x < 360
    assert 0 < y < 350


def test_a_pinch_zooms_about_the_fingers_and_chooses_nothing(page):
    call(page, "show", DUEL, 0)
    call(page, "offer", Selection(place=MOVE, drags={"bear": MOVE}))
    whole, (x, y) = ground(page), centre(page, "bear")
    touch = page.context.new_cdp_session(page)
    for phase, apart in [("Start", 15), ("Move", 25), ("Move", 30), ("End", 0)]:
        fingers = [{"x": x + side * apart, "y": y, "id": side + 1} for side in (-1, 1) if apart]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers})
    expect(page.locator(".board.zoomed:not(.zooming)")).to_be_visible()
    assert ground(page)["width"] == pytest.approx(2 * whole["width"], abs=2)
    assert centre(page, "bear")[0] == pytest.approx(x, abs=8)
    assert told(page) == []


@pytest.mark.parametrize("still", [False, True])
def test_events_change_the_same_nodes_and_can_all_be_ended(page, still):
    call(page, "show", DUEL, 0)
    bear = piece(page, "bear").element_handle()
    after = Scene(TABLE, (replace(BEAR, at=(1800, 1200)), replace(CHIP, at=None)), "")
    hurried = {"speed": 50, "still": still}
    call(page, "animate", Event("", mark=Mark("move", BEAR.at, (1800, 1200))), after, hurried)
    call(page, "animate", Event("", kind="damage", piece="chip", amount=3), after, hurried)
    assert page.locator(".piece-number").all_inner_texts() == ["5", "1"]
    assert centre(page, "bear") == pytest.approx(on_ground(page, 0.5, 0.5), abs=1)
    call(page, "animate", Event("", kind="eat", piece="chip"), after, hurried)
    expect(piece(page, "chip")).to_have_count(0)

    page.evaluate(
        """async ([kinds, still]) => {
            const after = { pieces: [] }, slowly = { speed: 0.001, still };
            const shown = kinds.flatMap((kind) => ["chip", "nobody"].map((piece) => board.animate(
                { kind, piece, target: "bear", rule_name: "Crunchy" }, after, slowly)));
            board.finishAnimations();
            await Promise.all(shown);
        }""",
        [list(get_args(Kind)), still],
    )
    call(page, "show", after, 0)
    assert page.locator(".effect").count() == page.evaluate("document.getAnimations().length") == 0
    assert bear.evaluate("node => node.isConnected")
