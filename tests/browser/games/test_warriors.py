import pytest


@pytest.mark.long
def test_a_counted_bag_is_played_to_the_end(new_screen):
    screen = new_screen(phone=True)
    bag = {"entry0-counts_orange": "1", "entry0-counts_red": "2", "entry0-counts_blue": "1"}
    screen.start_battle("warriors", {**bag, "seat1-who": "local", "entry1-bag": "twin"})

    # Either seat may win the toss, so rows are counted from the starter's edge.
    starter = int(screen.attributes(".piece.look-ready", "data-piece")[0].split("-")[1])
    other = 1 - starter

    def spot(column, row):
        return f'[data-spot="{ord(column) - ord("A")},{row - 1 if starter else 10 - row}"]'

    def piece(colour, seat, number):
        return f'[data-piece="{colour}-{seat}-{number}"]'

    assert screen.attributes(".look-ready [data-name]", "data-name") == [
        "Berzerker",
        "Ninja",
        "Medic",
    ]
    screen.choose("Place them for me")  # A Ninja on F, between two Berzerkers.
    screen.tap(piece("red", other, "bag"), spot("F", 9), piece("red", other, "bag"), spot("G", 9))
    screen.expect("#prompt", "Place 1 more piece")
    screen.tap(piece("orange", other, "bag"))
    screen.drag(screen.place(piece("orange", other, "bag")), screen.place(spot("H", 9)))
    screen.expect("#prompt", "to move or attack with it")

    screen.tap(piece("orange", starter, 1), spot("F", 6))
    screen.choose("End turn")
    screen.tap(piece("blue", other, "bag"), spot("E", 10))

    screen.tap(piece("orange", starter, 1), piece("red", other, 2))
    screen.expect("#prompt", "you lose your Ninja and they lose 4")
    assert screen.count(".look-target") == 5
    screen.expect_accessible()
    screen.choose("Attack the Berzerker")

    screen.expect("#prompt", "Ninja hit your Berzerker")
    screen.choose("Lose the Berzerker", "Save the Ninja")
    screen.expect("#narrator", f"A Medic saves Player {starter + 1}'s Ninja")
    screen.expect("#prompt", f"Player {other + 1} ran out of candy.")
    screen.expect_battle_facts(f"Player {other + 1} ran out of candy.")
