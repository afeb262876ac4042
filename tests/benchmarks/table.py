"""The table on a phone's screen: how soon a tap is answered, how smooth it is, and how brief."""

import shutil
import sys
import time
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import msgspec
from playwright.sync_api import sync_playwright

from tests.board_alone import call, melee, mount
from tests.browser.driving import await_turn, play_main_choice, settle, start_battle
from tests.server import Server

PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, "has_touch": True}
SLOWDOWN = 4
TAP_MS = 50
FRAMES_A_SECOND = 60
TAPS = 30
PRESS_SECONDS = 0.06  # A quick tap.
UNITS = 40
TURN_SECONDS = 10
ROUNDS = 3

# By the browser's own Event Timing, which runs until the next picture is on the screen.
# It rounds to 8 ms, and tells of nothing under 16.
TIME_TAPS = """() => new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries())
        if (name === "pointerdown") window.took = duration;
}).observe({ type: "event", durationThreshold: 16 })"""

WATCH_FRAMES = """() => {
    const times = (window.frameTimes = []);
    const note = (time) => times === frameTimes && times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
}"""

# Everybody advances at once, and then pairs fight, with the camera following.
BATTLE = """async (json) => {
    const scene = JSON.parse(json), { pieces } = scene;
    for (const piece of pieces) piece.at[1] -= 300;
    await Promise.all(pieces.map(({ id }) => board.animate({ kind: "move", piece: id }, scene)));
    for (const number of [0, 38, 6, 32]) {
        const [piece, target] = [pieces[number].id, pieces[number + 1].id];
        await board.animate({ kind: "attack", piece, target }, scene);
        await board.animate({ kind: "damage", piece: target, amount: 2 }, scene);
        pieces[number + 1].at = null;
        await board.animate({ kind: "eat", piece: target }, scene);
    }
}"""

# By round: how long the bot's moves took to show, and how many of their events rolled dice.
TIME_THE_BOT = """async () => {
    const { Director } = await import("/static/js/table/show/director.js");
    const { play } = Director.prototype;
    let round = 0;
    window.turns = {};
    Director.prototype.play = async function (frame, view) {
        const start = performance.now();
        await play.call(this, frame, view);
        if (frame.seat === 1 && round) {
            const turn = (turns[round] ??= { seconds: 0, rolls: 0 });
            turn.seconds += (performance.now() - start) / 1000;
            turn.rolls += frame.events.filter(({ pools }) => pools).length;
        }
        round = window.round = frame.outcome ? Infinity : frame.round;
    };
}"""


def verdict(met):
    return "met" if met else "MISSED"


def report_taps(page):
    """On the whole page of a Warmunchies battle, so that the sheet of choices is drawn too."""
    start_battle(page, "warmunchies", "easy")
    await_turn(page)
    ready = page.locator(".board-pieces .look-ready")
    while not ready.count():
        play_main_choice(page)
        await_turn(page)
    page.evaluate(TIME_TAPS)
    session = page.context.new_cdp_session(page)
    for rate in (SLOWDOWN, 1):
        session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        taps = [time_tap(session, ready.nth(number % ready.count())) for number in range(TAPS)]
        for moment, times in zip(("landing", "lifting"), zip(*taps, strict=True), strict=True):
            p95 = quantiles(times, n=20)[-1]
            print(
                f"From the finger {moment} to the selection drawn, {rate}x slower: "
                f"median {median(times):.0f} ms, p95 {p95:.0f} ms; "
                f"target under {TAP_MS} ms: {verdict(p95 < TAP_MS)}"
            )


def time_tap(session, piece):
    """Milliseconds after the finger landed, and after it lifted."""
    page = piece.page
    settle(page)
    box = piece.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.evaluate("window.took = 16")
    time.sleep(0.1)  # For the page to fall idle.
    start = time.time()
    for kind, points, due in (
        ("touchStart", [point], start),
        ("touchEnd", [], start + PRESS_SECONDS),
    ):
        time.sleep(max(0, due - time.time()))
        touch = {"type": kind, "touchPoints": points, "timestamp": due}
        session.send("Input.dispatchTouchEvent", touch)
    page.wait_for_timeout(700)
    assert page.locator(".piece.selected").count() == 1
    took = page.evaluate("took")
    page.keyboard.press("Escape")
    page.wait_for_timeout(1000)
    return took, max(0, took - 1000 * PRESS_SECONDS)


def report_frames(page, doing, work):
    page.evaluate(WATCH_FRAMES)
    work()
    times = page.evaluate("frameTimes")
    rate = 1000 * (len(times) - 1) / (times[-1] - times[0])
    print(
        f"{doing} {UNITS} units: {rate:.1f} frames a second; "
        f"target {FRAMES_A_SECOND}: {verdict(round(rate) >= FRAMES_A_SECOND)}"
    )


def pan(page):
    page.mouse.move(195, 400)
    page.mouse.down()
    for corner in [(60, 200), (330, 200), (330, 600), (60, 600)] * 2:
        page.mouse.move(*corner, steps=30)
    page.mouse.up()


def report_motion(page):
    """The renderer alone, with the cloth and the terrain of the battle on the page."""
    shown = page.evaluate("JSON.parse(document.getElementById('latest-frame').textContent).scene")
    mount(page)
    scene = msgspec.to_builtins(melee(UNITS, spacing=350))
    scene |= {"surface": shown["surface"], "scenery": shown["scenery"]}
    call(page, "show", scene, 0)
    as_json = msgspec.json.encode(scene).decode()
    report_frames(page, "Animating", lambda: page.evaluate(BATTLE, as_json))
    call(page, "show", scene, 0)
    call(page, "zoom", 1)
    page.wait_for_timeout(500)
    report_frames(page, "Panning", lambda: pan(page))


def report_bot_turns(page):
    """In Warmunchies, where a turn is a whole army's. With the samples, and nothing skipped."""
    start_battle(page, "warmunchies", "hard")
    page.evaluate(TIME_THE_BOT)
    while not page.evaluate(f"window.round > {ROUNDS}"):
        play_main_choice_and_watch(page)
    for number, turn in page.evaluate("turns").items():
        seconds = turn["seconds"]
        print(
            f"The bot's turn {number}, with {turn['rolls']} rolls: {seconds:.1f} s; "
            f"target under {TURN_SECONDS} s unless much happens"
        )


def play_main_choice_and_watch(page):
    await_turn(page)
    shown = page.locator("#battle").get_attribute("data-number")
    page.locator(".choice.acts").first.press("Enter")
    at_rest = ":is([data-state=deciding], [data-state=over])"
    page.wait_for_selector(f"#battle{at_rest}:not([data-number='{shown}'])", timeout=120_000)


def main():
    if (chromium := shutil.which("chromium") or shutil.which("chromium-browser")) is None:
        sys.exit("This benchmark needs chromium on PATH.")
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        page = browser.new_page(base_url=server.url, **PHONE)
        report_bot_turns(page)
        report_taps(page)
        report_motion(page)


if __name__ == "__main__":
    main()
