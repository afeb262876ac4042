import pytest

MOST_TURNS = 60


def best_tile(screen):
    """The farthest up the map, and then the nearest to the left end of the next zone."""
    spots = [tuple(map(int, it.split(","))) for it in screen.attributes(".spot", "data-spot")]
    x, y = min(spots, key=lambda spot: (spot[1], abs(spot[0] - 1)))
    return f'[data-spot="{x},{y}"]'


@pytest.mark.long
def test_an_attacker_and_a_bot_healer_get_past_a_bot_defender(new_screen):
    screen = new_screen(phone=True)
    # A short game: a pair too sturdy to die, against a champion and one guard.
    rules = {"rules-attacker_hp": "30", "rules-healer_hp": "30", "rules-guards": "1"}
    screen.start_battle("next_zone", {"seat1-who": "hard", "seat2-who": "easy", **rules})

    notes = "() => [...document.querySelectorAll('#seats small')].map((it) => it.textContent)"
    assert screen.run(notes) == ["you", "your ally"]

    # The answer to a move holds that move alone, so the two after it came by the stream.
    first = screen.frame_number()
    screen.drag(screen.place("[data-piece=attacker]"), screen.place(best_tile(screen)))
    assert screen.frame_number() == first + 3
    screen.expect_accessible()
    screen.press_enter(best_tile(screen))
    assert screen.frame_number() == first + 6

    for _ in range(MOST_TURNS):
        if screen.is_over():
            break
        if screen.count(".spot"):
            screen.tap(best_tile(screen))
        else:
            screen.choose("Stay put")
    screen.expect_battle_facts("both reached the gold")
