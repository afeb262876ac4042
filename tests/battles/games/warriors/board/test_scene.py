import msgspec
import pytest

from battles.engine.events import Mark
from battles.games.warriors.board import BOARD
from battles.games.warriors.roles import Colour
from battles.games.warriors.state import DeployForMe, EndTurn, LetGo, Place, Save, State
from tests.battles.games.warriors.table import Table, attack, move, sq


def ids(table):
    """Of the pieces on the board, by square."""
    return {it.at.name: it.id for it in BOARD.draw(table.game, table.state).pieces if it.at}


def select(table, *squares):
    pick = ">".join(ids(table).get(square, square) for square in squares)
    return BOARD.select(table.game, table.state, pick, exact=True)


def test_pieces_stored_without_numbers_get_ids_that_last():
    table = Table("", ("S", "ss"))
    stored = {"pieces": [[[0, 0], 0, "green", 0], *([[x, 0], 1, "yellow", 0] for x in (1, 5))]}
    table.state = msgspec.convert(msgspec.to_builtins(table.state) | stored, State)
    before = ids(table)
    table.play(attack("A1", "B1"), move("A1", "A4"), Place(Colour.YELLOW, sq("B1")))
    after = ids(table)
    assert (after["A4"], after["F1"]) == (before["A1"], before["F1"])
    assert len({*before.values(), after["B1"]}) == 4


def test_a_selected_piece_shows_its_reach_with_the_cost_of_each_square():
    assert {spot.at.name: spot.tag for spot in select(Table("S t"), "A1").spots} == {
        **dict.fromkeys(["A2", "B2"], "1"),
        **dict.fromkeys(["A3", "B3", "C3", "C2", "C1"], "2"),
    }


def test_an_enemy_out_of_reach_says_why():
    table = Table("t S . s s")
    taps = select(table, "B1").taps
    assert taps[ids(table)["A1"]].why_not == "A Soldier cannot hurt a Tank."
    assert "cannot get there" in taps[ids(table)["E1"]].why_not


@pytest.mark.parametrize(
    ("drawing", "bag", "words"),
    [
        ("S s", "s", "Knocks it out"),
        ("S s", "m", "Knocks it out, unless a Medic saves it"),
        ("S m", "s", "Two hits knock it out"),
    ],
)
def test_a_plain_attack_is_one_tap_and_has_no_averages(drawing, bag, words):
    table = Table(drawing, ("S", bag))
    tap = select(table, "A1").taps[ids(table)["B1"]]
    assert (tap.action, tap.odds.words, tap.odds.figures) == (attack("A1", "B1"), words, "")


@pytest.mark.parametrize(
    ("drawing", "marked", "words"),
    [
        ("S . m", ["C1"], "This only wounds the Medic. With no second hit, it will heal."),
        (
            "S . b b t",
            ["A1", "C1", "D1", "E1"],
            "The Berzerker will explode! Then you lose your Soldier and they lose 3.",
        ),
    ],
)
def test_an_attack_that_would_surprise_is_explained_first(drawing, marked, words):
    table = Table(drawing)
    target = ids(table)["C1"]
    asked = select(table, select(table, "A1").taps[target].pick)
    assert (asked.hint, asked.choices[0].action) == (words, attack("A1", "C1", via="B1"))
    assert set(asked.looks) == {ids(table)[square] for square in marked}
    assert asked.marks == [Mark("move", sq("A1"), sq("B1")), Mark("attack", sq("B1"), sq("C1"))]
    assert target not in asked.taps  # Or a double tap would attack.


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        ("S b . T", "Wins the game!"),
        ("S b . .", "It explodes: you lose your Soldier and they lose 1"),
    ],
)
def test_a_blast_that_wins_says_so_and_one_that_draws_does_not(drawing, words):
    table = Table(drawing, ("", ""))
    assert select(table, "A1").taps[ids(table)["B1"]].odds.words == words


def test_a_second_blow_is_offered_at_once():
    table = Table("O . t").play(attack("A1", "C1", via="B1"))
    assert [choice.action for choice in select(table).choices] == [attack("B1", "C1"), EndTurn()]


def test_the_medic_question_says_what_led_to_it_and_offers_every_answer():
    table = Table("S n m", ("S", "m")).play(attack("A1", "B1"))
    assert table.prompt.text.startswith("Ann's Soldier hit your Ninja on B1, and can hit it 1 more")
    asked = select(table)
    assert [(it.label, it.action, it.order) for it in asked.choices] == [
        ("Save the Ninja", Save(), None),
        ("Lose the Ninja", LetGo(), None),
        ("Always save", Save(), "always"),
        ("Never save", LetGo(), "never"),
    ]
    assert asked.taps[ids(table)["C1"]].action == Save(sq("C1"))


def test_saving_is_advised_only_with_a_medic_for_every_blow():
    def advised(bag):
        asked = select(Table("S n m", ("S", bag)).play(attack("A1", "B1")))  # A Soldier hits twice.
        return [it.label for it in asked.choices if it.primary], "too few" in asked.hint

    assert advised("m") == (["Save the Ninja"], False)
    assert advised("s") == (["Lose the Ninja"], True)


def test_the_prompt_says_why_an_enemy_next_to_the_piece_cannot_be_attacked():
    table = Table("S . t", ("", "s"))
    table.play(move("A1", "B1"))
    asked = BOARD.select(table.game, table.state, "", exact=True)
    assert asked.hint.startswith("Your Soldier has 1 action left. Tap a dot to move. ")
    assert asked.hint.endswith("A Soldier cannot hurt a Tank.")


def test_after_an_attack_the_prompt_says_why_no_other_enemy_glows():
    table = Table("O s . s").play(attack("A1", "B1"))
    assert select(table).hint.endswith("A Special Ops can attack only 1 enemy a turn.")


def test_a_selected_piece_says_why_an_enemy_in_its_reach_does_not_glow():
    assert select(Table("N . . t"), "A1").hint.endswith("A Ninja cannot hurt a Tank.")


def test_a_blast_and_a_save_are_shown_and_told():
    table = Table("S b t", ("M", "s"))
    soldier, berzerker, tank = ids(table).values()
    table.play(attack("A1", "B1"))
    assert table.prompt.text.startswith("A Berzerker’s blast caught your Soldier on A1")
    table.play(Save())
    shown = [(it.kind, it.piece, it.meal and it.meal.helping) for it in table.events if it.kind]
    assert shown == [
        ("attack", soldier, None),
        ("blast", berzerker, None),
        ("eat", berzerker, "a red M&M"),
        ("save", soldier, None),
        ("eat", "blue-0-bag", "a blue M&M"),
        ("eat", tank, "a brown M&M"),
    ]
    assert table.events[1].text.endswith("hits Ann's Soldier on A1 and Bob's Tank on C1!")


def test_placements_are_counted_down_or_done_in_one_tap():
    table = Table("", ("SSS", "sss"), turn=0)
    assert select(table).choices[0].action == DeployForMe()
    table.play(select(table, "yellow-0-bag").spots[0].choice.action)
    assert table.prompt.text.startswith("Place 2 more pieces")


def test_an_enemy_can_be_inspected_but_not_played():
    selection = select(Table("t . S"), "A1")
    assert {square.name for square in selection.areas[0].shape.squares} == {"B1", "A2", "B2"}
    assert selection.spots == []


@pytest.mark.parametrize("pick", [["Z99"], ["", "B1"], ["red-0-bag"], ["B1", "A1"], ["\0"]])
def test_a_stale_pick_offers_no_action(pick):
    selection = select(Table("S s"), *pick)
    assert not selection.spots
    assert not any(choice.action for choice in selection.choices)


def test_a_long_lull_is_counted_down_in_the_status():
    table = Table("S", turn=33).play(move("A1", "C1"))
    assert BOARD.draw(table.game, table.state).status.startswith("Ends in 17 turns if")
