"""Showing what happened: the director, the replay and the picture of Battle Facts."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.driving import faults, open_drawer, play_main_choice, settle, start_battle

# A board and a director of their own, laid over the page, and a frame with the events given.
STAGE = """async () => {
    const { Board } = await import("/static/js/table/board/board.js");
    const { Director } = await import("/static/js/table/show/director.js");
    const { logEntry } = await import("/static/js/table/show/log.js");
    const stage = document.createElement("div"), holder = document.createElement("div");
    stage.style.cssText = "position: fixed; inset: 0 auto auto 0; width: 360px; height: 340px";
    holder.style.cssText = "position: absolute; inset: 0";
    stage.append(holder);
    document.body.replaceChildren(stage);
    const piece = (id, side, at) => ({ id, name: id, side, art: "bear", at });
    const pieces = [piece("a", 0, [0, 0]), piece("b", 1, [1, 0])];
    const scene = { surface: { name: "", width: 8, height: 8, art: "", grid: true }, pieces };
    const board = new Board(holder);
    const director = new Director(board, { over: stage, beside: document.body, say() {} });
    board.show(scene, null);
    window.staged = { logEntry };
    window.play = ({ events, cautions, yours = [0] }) => {
        const frame = { number: 2, seat: 1, waiting_on: 1, events, cautions, scene };
        const told = () => document.querySelector(".show-caption p:last-child")?.textContent;
        const played = director.play(frame, {
            yours, seat: null, names: ["Ann", "Bob"],
            onScore: () => (staged.scoredAfter = told()),
            onPass: () => (staged.passedAfter = told()),
        });
        director.skip();
        return played;
    };
}"""

# Frames 2 to 130 were missed, and the server gives a hundred at a time.
CATCH_UP = """async () => {
    const { FrameQueue } = await import("/static/js/table/queue.js");
    document.body.id = "battle";
    window.fetch = async (url) => {
        const seen = Number(url.split("=")[1]), length = Math.min(100, 130 - seen);
        return Response.json(Array.from({ length }, (_, at) => ({ number: seen + at + 1 })));
    };
    const told = { passed: [], played: [] };
    await new Promise((onCaughtUp) => new FrameQueue(1, {
        show: async ({ number }, { atOnce }) => told[atOnce ? "passed" : "played"].push(number),
        onPassed: ({ number }) => told.passed.push(number),
        onCaughtUp,
    }).add({ number: 130 }));
    return told;
}"""


def attack(ours, theirs, successes):
    pools = [
        {"label": "Bears", "faces": ours, "successes": successes, "rerolled": [1]},
        {"label": "Worms", "faces": theirs},
    ]
    told = {"text": "<b>Bears</b> attack.", "kind": "attack", "piece": "a", "target": "b"}
    return told | {"pools": pools, "paired": True}


def meal(eater, helping="3 gummy bears"):
    served = {"killer": 0, "snack": helping, "grams": 6.6, "helping": helping, "eater": eater}
    return {"text": "They are eaten.", "kind": "eat", "piece": "b", "meal": served}


def shown(page, *events, **frame):
    """The panel, once the frame has been skipped to its end."""
    page.evaluate("frame => play(frame)", {"events": events, **frame})
    return page.locator(".show-panel").inner_text()


def check_the_dice(page):
    for text in ("Sour: it rerolls.", "Being Sour, it rerolls.", "It rerolls."):
        assert shown(page, {"text": text, "rule_name": "Sour"}).count("Sour") == 1
    assert "<b>Bears</b> attack." in shown(page, attack([6, 4, 2], [5, 4], [0]))
    columns = "columns => columns.map(column => column.textContent)"
    assert page.locator(".thrown-column").evaluate_all(columns) == ["65hit", "44tie", "2spare"]
    shown(page, attack([6] * 60 + [1] * 40, [3] * 70, list(range(60))))
    counted = ["63hit×60", "13lower×10", "1spare×30"]
    assert page.locator(".thrown-column").evaluate_all(columns) == counted
    assert page.locator(".thrown-column .hit").count() == 1


def check_the_order_of_telling(page):
    damage = {"text": "Worms took 1 damage.", "kind": "damage", "piece": "b", "amount": 1}
    blow, next_turn = attack([6], [5], [0]), {"text": "Round 2", "heading": True}
    assert shown(page, blow, damage).split("\n\n")[:2] == [blow["text"], damage["text"]]
    assert shown(page, blow, damage, next_turn) == "Round 2"
    reached = page.evaluate("[staged.scoredAfter, staged.passedAfter]")
    assert reached == [blow["text"], damage["text"]]


def check_the_meals(page):
    assert "You eat 3 gummy bears" in shown(page, meal(0))
    assert "Bob gets 3 gummy bears" in shown(page, meal(1))
    assert "The audience gets 3 gummy bears" in shown(page, meal(None))
    assert "Ann eats 3 gummy bears" in shown(page, meal(0), yours=[0, 1])

    caution, words = page.locator(".show-caution"), "Do not eat: contains peanuts"
    assert "You eat" not in shown(page, meal(0, "1 cup"), cautions={"0": words})
    assert "Bob eats" not in shown(page, meal(1, "2 nuts"), cautions={"0": words}, yours=[0, 1])
    shown(page, {"text": "Round 2", "heading": True})
    expect(caution).to_contain_text(f"For Bob: 2 nuts{words}.")
    page.clock.run_for(1000)
    caution.get_by_role("button", name="1 more").click()
    expect(caution).to_contain_text(f"1 cup{words}.")
    page.clock.run_for(1000)
    caution.get_by_role("button", name="Got it").click()
    expect(caution).to_be_hidden()

    frame = {"number": 2, "events": [meal(0)], "cautions": {"0": words}}
    assert words in page.evaluate("frame => staged.logEntry(frame).textContent", frame)


def test_the_director_shows_dice_meals_and_cautions(page):
    page.clock.install()
    start_battle(page, "warriors", "local")
    page.goto(f"{page.url}replay/")
    expect(page.locator(".standing").first).not_to_be_empty()
    page.evaluate(STAGE)
    check_the_dice(page)
    check_the_order_of_telling(page)
    check_the_meals(page)
    # Those that are not played are still looked through for cautions.
    assert page.evaluate(CATCH_UP) == {"passed": [*range(1, 119)], "played": [*range(119, 131)]}


@pytest.mark.long
def test_a_battle_ends_in_a_picture_and_can_be_replayed(new_page):
    page = new_page(phone=True)
    start_battle(page, "robots", "local")
    play_main_choice(page)
    page.on("dialog", lambda dialog: dialog.accept())
    open_drawer(page, "options").get_by_role("button", name="Resign").first.click()

    label = page.locator(".battle-facts")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save the picture").click()
    picture, box = saving.value.path().read_bytes(), label.bounding_box()
    width, height = struct.unpack(">II", picture[16:24])
    assert (picture[1:4], width) == (b"PNG", 1080)
    assert abs(height - width * (box["height"] + 20) / (box["width"] + 20)) < 2
    assert len(picture) > 30_000  # Its rules alone, without the words, come to far less.

    settle(page)
    page.get_by_role("link", name="Replay").click()
    count, verdict = page.locator("#step-count"), page.locator("#verdict")
    page.get_by_role("button", name="Next").click()
    expect(count).to_have_text("Step 2 of 3")
    assert page.url.endswith("?step=2")
    expect(verdict).to_be_hidden()
    page.get_by_role("button", name="Play").click()
    expect(verdict).to_contain_text("resigned")
    page.get_by_role("slider").fill("1")
    expect(page.locator("#told")).to_contain_text("builds")
    expect(verdict).to_be_hidden()
    assert faults(page) == []
