import pytest

from tests.browser.games.screen import CHOICE


@pytest.mark.long
def test_squads_are_picked_attack_and_cast_on_a_phone(new_screen):
    screen = new_screen(phone=True)
    armies = {f"entry{seat}-army": "lunchbox-legion" for seat in (0, 1)}
    screen.start_battle("lite", {"seat1-who": "local", **armies})
    screen.choose("Deploy like this", "Deploy like this")

    screen.expect("#prompt", "Captain Snickers")
    screen.expect(CHOICE, "Likely to")
    before = screen.frame_number()
    paladin = screen.place(".piece.look-ready[aria-label*='Pop-Tart']")
    screen.press([paladin], [paladin])
    screen.expect("#prompt", "Pop-Tart Paladin")
    assert screen.frame_number() == before

    screen.tap(".piece.look-target")
    screen.expect("#news", "Pop-Tart Paladin ")
    screen.expect("#prompt", "one more thing")
    screen.choose("End its go", "Cast a spell")
    screen.expect(CHOICE, "Burns an enemy")
    screen.choose("Phosphorus")
    screen.expect(".piece-tag")
    screen.expect_accessible()
    screen.choose("Cast Phosphorus")
    screen.expect("#news", "the spell Phosphorus")

    screen.resign()
    screen.expect_battle_facts("resigned")
