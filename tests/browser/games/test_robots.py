import pytest


def on_table(screen, x, y):
    """Where a point of the table, in inches, is in the window."""
    return screen.place(".board-ground", at=(x / 36, y / 24))


@pytest.mark.long
def test_robots_are_placed_dragged_and_fight_to_an_end_that_is_replayed(new_screen):
    screen = new_screen()
    fields = {"entry0-name": "Clank", "entry0-snack": "carrot", "seat1-who": "local"}
    screen.start_battle("robots", fields)

    # Both stand along the bottom edge, which every layout leaves clear.
    screen.press([on_table(screen, 8, 23)])
    screen.expect_logged("is placed")
    screen.press([on_table(screen, 19, 23)])
    screen.expect_logged('starts 10"')
    screen.drag(on_table(screen, 8, 23), on_table(screen, 14, 23))
    screen.expect_logged('moves 3.5"')
    screen.expect(".piece-tag", "% hit")
    screen.expect_accessible()

    # Every action from here is a shot.
    while not screen.is_over():
        screen.press_enter(".look-target")
    last = screen.frame_number()
    screen.expect("#prompt", "is the last robot standing")
    screen.expect_battle_facts("is the last robot standing")

    screen.click("#ending a", "Replay")
    screen.expect("#told", "Clank")
    screen.click("#step-on")
    screen.expect("#step-count", f"Step 2 of {last}")
    screen.expect("#told", "is placed")
    screen.expect(".piece[aria-label*=Clank]")
    assert not screen.count("#verdict")
    screen.driver.press([screen.place("#step", at=(0.99, 0.5))])
    screen.expect("#verdict", "is the last robot standing")
