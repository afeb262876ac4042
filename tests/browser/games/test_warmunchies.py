import pytest

from tests.browser.games.screen import CHOICE

# Notes which parts the page sets moving, at the time.
WATCH_ANIMATIONS = """() => {
    const { animate } = Element.prototype;
    window.animated = [];
    const note = (node) => animated.push(node.closest(".piece")?.classList[0]);
    addEventListener("animationstart", (event) => note(event.target));
    Element.prototype.animate = function (frames, timing) {
        if (JSON.stringify(frames).match(/transform|translate|rotate/)) note(this);
        return animate.call(this, frames, timing);
    };
}"""


def piece(name):
    return f".piece[aria-label*='{name}']"


def test_a_player_deploys_boards_a_carrier_moves_shoots_and_resigns(new_screen):
    screen = new_screen()
    # Alike, so that it does not matter who wins the roll-off.
    armies = {f"entry{seat}-army": "cocoa-crusade" for seat in (0, 1)}
    screen.start_battle("warmunchies", {"seat1-who": "local", **armies})
    screen.choose("Deploy for me", "Deploy for me")

    screen.tap(piece("Rolo Boarders") + ".look-ready")
    screen.expect(".board .area-move")
    screen.expect("#legend", "Walk: can still shoot")
    assert screen.count(CHOICE, "It cannot shoot")
    screen.tap(piece("Kit Kat Transport") + ".look-target")
    screen.expect_logged("boarded Kit Kat Transport")

    screen.choose("Advance everyone")
    screen.expect(".piece-tag")
    screen.expect_accessible()
    screen.press_enter(f"{CHOICE}.primary")
    screen.expect_logged(" shot ")

    screen.resign()
    screen.expect_battle_facts("resigned")


@pytest.mark.long
def test_the_bot_is_one_click_away_and_its_replies_are_animated(new_screen):
    screen = new_screen(phone=True, animated=True)
    screen.goto("/battles/")
    screen.click("button", "Fight the bot now")
    screen.await_turn()
    screen.run(WATCH_ANIMATIONS)
    screen.choose("Deploy for me")
    screen.expect("#narrator", "Easy bot has deployed")
    screen.choose("Advance everyone")
    screen.tap(f"{CHOICE}.primary")
    assert "piece" in screen.run("() => animated")
