import pytest

from battles.engine.aftermath import Harm, harm_done
from battles.games.next_zone.board import BOARD
from battles.games.next_zone.state import ATTACKER, CHAMPION, DEFENDER, HEALER, Attack, Heal, Use
from tests.battles.games.next_zone.table import GUARD_1, Table, tile

MELEE = """
    sH .A .1 .2 n
    g  .  .C .  n
"""


def select(table, pick=""):
    return BOARD.select(table.game, table.state, pick, exact=True)


def buttons(selection):
    return {choice.label: choice for choice in selection.choices}


def shown(table):
    return [(it.kind, it.piece, it.target, it.amount) for it in table.events if it.kind]


def test_an_attack_says_what_it_will_do_and_then_shows_it():
    table = Table(MELEE, roll=4, hp={GUARD_1: 3})
    offered = buttons(select(table))
    assert offered["Hit the champion for 4"].odds.words == "Leaves it 8 hp"
    assert offered["Knock out guard 1"].odds.words == "Takes its last 3 hp"
    assert shown(table.play(offered["Knock out guard 1"].action)) == [
        ("attack", "attacker", "guard-1", 0),
        ("damage", "guard-1", "", 3),
        ("eat", "guard-1", "", 0),
    ]


def test_an_attack_names_the_items_at_work():
    table = Table(MELEE, roll=2, inventory=("hot_sauce",)).play(Use("hot_sauce"))
    assert buttons(select(table))["Hit the champion for 6"].detail == "2 rolled, +4 Hot Sauce"


def test_popping_candy_counts_as_the_attackers_work():
    table = Table(MELEE, inventory=("popping_candy",)).play(Use("popping_candy"))
    sides = {piece.id: piece.side for piece in BOARD.draw(table.game, table.state).pieces}
    assert harm_done(table.events, sides) == {"attacker": Harm(damage=4)}  # 2 on each of two.


def test_a_candy_shell_is_shown_as_a_save():
    table = Table(MELEE, inventory=("candy_shell",)).play(Use("candy_shell")).stay(2)
    assert shown(table.play(Attack(GUARD_1, ATTACKER)))[1:] == [("save", "attacker", "", 0)]


def test_a_heal_says_its_gain_and_its_cost():
    table = Table(MELEE, seat=HEALER, roll=5, hp={ATTACKER: 6})
    heal = select(table).taps["attacker"]
    assert heal.odds.words == "From 6 hp to 8"
    assert heal.detail == "Uses 5 of the 15 hp of healing that you carry."
    assert shown(table.play(Heal()))[1] == ("heal", "attacker", "", 2)


def test_a_tile_says_what_it_gives_and_what_it_risks():
    selection = select(Table(MELEE, seat=HEALER, hp={HEALER: 4}))
    assert {spot.at.name: (spot.tag, spot.choice.detail) for spot in selection.spots} == {
        "A2": ("", "Pick up an item"),
        "B2": ("!", "A hit on this tile could knock you out (50%)"),
    }
    assert selection.hint.endswith("At a “!” you could be knocked out (50%).")


def test_staying_beside_an_enemy_shows_the_odds():
    odds = buttons(select(Table(MELEE, hp={ATTACKER: 6})))["Stay put"].odds
    assert odds.figures == "3.5 damage on average, 17% to kill"


def test_a_hit_warns_of_the_blow_that_may_come_back():
    table = Table(MELEE, roll=1, hp={ATTACKER: 1, HEALER: 0})
    stay = buttons(select(table))["Stay put"]
    assert stay.odds.words.endswith("knock you out")  # The healer is back before any blow.
    table.state = table.state.with_unit(HEALER, misses=1)
    hit = buttons(select(table))["Hit the champion for 1"]
    assert hit.odds.words.endswith("A hit back would lose you the game")  # Any roll takes 1 hp.


def test_what_cannot_be_tapped_says_why():
    selection = select(Table(MELEE, inventory=("espresso",)))
    assert selection.taps["guard-2"].why_not == "Guard 2 is not within one tile of the attacker."
    assert selection.taps["healer"].why_not == "Only the healer can heal."
    (refusal,) = [it for it in selection.refusals if tile("E1") in it.squares]
    assert refusal.why_not == "Every way there is blocked."


def test_the_items_share_one_button_and_those_that_can_be_used_come_first():
    table = Table(MELEE, inventory=("espresso", "butter"))
    butter, espresso, _ = select(table, buttons(select(table))["Use an item…"].pick).choices
    assert butter.action == Use("butter")
    assert "needs a knocked-out teammate" in espresso.why_not


def test_the_status_counts_the_healing_and_the_heroes_on_the_gold():
    table = Table("sH .C .1 . nA", resources=9)
    status = BOARD.draw(table.game, table.state).status
    assert status == "Round 1 of 60 · On gold: 1 of 2 · 9 healing left"


def test_the_defender_picks_a_unit_to_see_its_reach():
    table = Table(MELEE, seat=DEFENDER)
    assert not select(table).spots
    picked = select(table, select(table).taps["champion"].pick)
    assert tile("D2") in [spot.at for spot in picked.spots]
    assert picked.taps["attacker"].action == Attack(CHAMPION, ATTACKER)


@pytest.mark.parametrize("pick", ["attacker", "guard-1", "guard-99", "\x00"])
def test_a_pick_that_makes_no_sense_is_ignored(pick):
    table = Table(MELEE, seat=DEFENDER, hp={GUARD_1: 0})
    assert select(table, pick) == select(table)


def test_the_scene_holds_every_character_sheet():
    table = Table(MELEE, hp={ATTACKER: 5, CHAMPION: 7}, resources=9, inventory=("butter",))
    scene = BOARD.draw(table.game, table.state)
    assert [(it.health, it.full_health) for it in scene.pieces[:3]] == [(5, 8), (6, 6), (7, 12)]
    resources, _, item = scene.cards[0].facts
    assert (resources.value, item.name) == ("9 of 15", "Butter")
