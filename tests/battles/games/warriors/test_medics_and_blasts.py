from battles.engine.contract import Reaction
from battles.games.warriors.state import EndTurn, LetGo, Save
from tests.battles.games.warriors.table import ANN, BOB, Table, attack, counts, move, sq

FROM_THE_BAG = Save()


def test_the_owner_of_a_defeated_piece_is_asked_before_it_is_eaten():
    table = Table("S n", ("S", "m")).play(attack("A1", "B1"))
    assert (table.prompt.seat, table.options, table.meals) == (BOB, [FROM_THE_BAG, LetGo()], [])
    table.refuses(move("A1", "A2"), "First say")
    table.refuses(EndTurn(), "First say")


def test_a_piece_that_is_not_saved_is_eaten():
    table = Table("S n", ("S", "m")).play(attack("A1", "B1"), LetGo())
    assert table.shows("S .")
    assert (table.state.bags[BOB], table.prompt.seat) == (counts("m"), ANN)


def test_a_medic_is_eaten_straight_from_the_bag_by_its_owner():
    table = Table("S n", ("S", "m")).play(attack("A1", "B1"), FROM_THE_BAG)
    assert table.shows("S n")
    assert (table.state.bags[BOB], table.meals) == (counts(""), [(BOB, "Blue M&M")])


def test_a_medic_anywhere_on_the_board_will_do():
    table = Table("S n m . . . . . . m").play(attack("A1", "B1"))
    table.refuses(FROM_THE_BAG, "no Medic there")
    assert table.play(Save(sq("J1"))).shows("S n m")


def test_only_ones_own_medic_will_do():
    table = Table("S n M s m").play(attack("A1", "B1"))
    table.refuses(Save(sq("C1")), "no Medic there")
    table.refuses(Save(sq("D1")), "no Medic there")


def test_the_standing_order_spends_the_bag_before_the_board():
    table = Table("S n m", ("S", "m")).play(attack("A1", "B1"))
    assert table.prompt.reaction == Reaction("medic", always=FROM_THE_BAG, never=LetGo())


def test_a_saved_piece_has_no_damage_and_can_be_attacked_again():
    table = Table("O t", ("S", "m")).play(attack("A1", "B1"), attack("A1", "B1"))
    assert "2 more times" in table.prompt.text
    table.play(FROM_THE_BAG, attack("A1", "B1"))
    assert table.shows("O t")
    assert table.play(attack("A1", "B1")).shows("O .")


def test_a_medic_cannot_be_saved():
    assert Table("T m m", ("S", "m")).play(attack("A1", "B1")).shows("T . m")


def test_a_saved_berzerker_does_not_explode():
    assert Table("S b s", ("S", "m")).play(attack("A1", "B1"), FROM_THE_BAG).shows("S b s")


def test_a_blast_takes_every_neighbour_friend_or_foe_whatever_its_hp():
    table = Table(
        """
        t S T .
        n b O s
        s N t .
        . S . .
        """
    ).play(attack("B1", "B2"))
    assert table.shows(
        """
        . . . .
        . . . s
        . . . .
        . S . .
        """
    )
    assert sorted(eater for eater, _ in table.meals) == [ANN] * 5 + [BOB] * 4
    assert table.prompt.seat == BOB


def test_without_diagonals_a_blast_spares_the_corners():
    table = Table(
        """
        t S T
        n b O
        s N t
        """,
        diagonals=False,
    ).play(attack("B1", "B2"))
    assert table.shows(
        """
        t . T
        . . .
        s . t
        """
    )


def test_blasts_chain_through_both_sides():
    table = Table("S b B b t s").play(attack("A1", "B1"))
    assert table.shows(". . . . . s")
    assert [event.rule for event in table.events if event.rule] == ["berzerker"] * 3


def test_saving_a_berzerker_breaks_the_chain():
    table = Table("S b b t", ("S", "m")).play(attack("A1", "B1"), LetGo(), FROM_THE_BAG)
    assert table.shows(". . b t")


def test_each_blast_victims_owner_is_offered_a_medic():
    table = Table("O b t", ("M", "m")).play(attack("A1", "B1"), LetGo())
    assert table.prompt.seat == ANN
    assert table.play(FROM_THE_BAG).prompt.seat == BOB
    assert table.play(FROM_THE_BAG).shows("O . t")


def test_an_attacker_saved_from_the_blast_goes_on_with_its_turn():
    table = Table("O b", ("M", "s")).play(attack("A1", "B1"), FROM_THE_BAG, move("A1", "D1"))
    assert table.shows(". . . O")


def test_a_medic_caught_in_a_blast_saves_nobody():
    table = Table(
        """
        S b
        M .
        """
    ).play(attack("A1", "B1"))
    assert table.shows("")


def test_berzerkers_are_settled_first_so_a_medic_down_the_chain_saves_nobody_either():
    assert Table("S b b M").play(attack("A1", "B1")).shows("")


def test_one_medic_covers_the_whole_chain_but_not_the_next_turn():
    table = Table(
        """
        S b B . s
        . . b . .
        """,
        ("M", "s"),
    ).play(attack("A1", "B1"), FROM_THE_BAG)
    assert table.shows(". . B . s")
    assert table.play(attack("E1", "C1", via="D1")).shows("")


def test_the_board_remembers_who_fell_until_a_whole_turn_eats_none():
    table = Table("T s . . s").play(attack("A1", "B1"), move("A1", "A2"))
    assert [piece.square.name for piece in table.state.fallen] == ["B1"]
    assert len(table.play(move("E1", "F1"), EndTurn()).state.fallen) == 1
    assert table.play(move("A2", "A3")).state.fallen == ()
