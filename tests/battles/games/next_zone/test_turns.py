import pytest

from battles.engine.aftermath import Fortune, fortunes
from battles.engine.contract import IllegalAction, Outcome, Prompt
from battles.engine.dice import ScriptedDice
from battles.engine.match import Match, Preferences
from battles.games.next_zone.state import (
    ATTACKER,
    CHAMPION,
    DEFENDER,
    HEALER,
    Attack,
    Heal,
    Move,
    Stay,
)
from battles.games.next_zone.turns import is_last_hero
from tests.battles.games.next_zone.table import GUARD_1, Table, new_game, tile

FAR_APART = "sA sH .  .  .  .  .  n1 nC"


def test_each_turn_begins_with_one_d6_in_the_order_attacker_healer_defender():
    game, dice, turns = new_game(), ScriptedDice([4, 2, 6, 1, 3]), []
    state, events = game.start(dice)
    for _ in range(4):
        turns.append((game.round(state), game.prompt(state).seat, state.roll))
        assert [(pool.faces, pool.sides) for pool in events[-1].pools] == [((state.roll,), 6)]
        state, events = game.apply(state, Stay(), dice)
    assert turns == [(1, ATTACKER, 4), (1, HEALER, 2), (1, DEFENDER, 6), (2, ATTACKER, 1)]


@pytest.mark.parametrize(
    ("seat", "action"),
    [
        (ATTACKER, Move(ATTACKER, tile("B2"))),
        (ATTACKER, Attack(ATTACKER, CHAMPION)),
        (HEALER, Heal()),
        (DEFENDER, Move(GUARD_1, tile("D2"))),
        (DEFENDER, Attack(CHAMPION, ATTACKER)),
    ],
)
def test_a_turn_is_one_move_attack_or_heal_by_one_unit(seat, action):
    drawing = """
        .H .A .C n1
        .  .  .  n
    """
    table = Table(drawing, seat=seat, roll=1, hp={ATTACKER: 5}).play(action)
    assert table.prompt.seat == (seat + 1) % 3


def test_the_prompt_says_what_the_roll_can_do():
    melee = {"drawing": ".H .A .C n", "hp": {ATTACKER: 1}}
    assert [Table(**melee, seat=seat, roll=seat + 1).prompt.text for seat in range(3)] == [
        "You rolled a 1. Move up to 1 tile, or attack for 1.",
        "You rolled a 2. Move up to 2 tiles, or heal the attacker.",
        "You rolled a 3. Move one unit up to 3 tiles, or attack for 3.",
    ]


def test_luck_counts_every_turn_roll_however_it_is_spent():
    table = Table(FAR_APART)
    events = table.play(Stay(), 6).events + table.play(Stay(), 1).events
    assert fortunes(events) == {HEALER: Fortune(3.5, 6), DEFENDER: Fortune(3.5, 1)}


def after_the_death_of(hero, **state):
    """The champion kills a hero on E1, far from where they started."""
    table = Table("sA sH .  .  .  .C n", seat=DEFENDER, roll=6, **state)
    table.state = table.state.with_unit(hero, at=tile("E1"), hp=2)
    return table.play(Attack(CHAMPION, hero))


@pytest.mark.parametrize(("hero", "home", "full"), [(ATTACKER, "A1", 8), (HEALER, "B1", 6)])
def test_the_dead_miss_three_turns_then_play_from_the_safe_zone_at_full_health(hero, home, full):
    table = after_the_death_of(hero)
    while table.prompt.seat != hero:
        assert table.hp(hero) == 0
        table.stay()
    assert (table.state.round, table.where(hero), table.hp(hero)) == (5, home, full)


def test_a_hero_whose_tile_is_taken_returns_on_the_teammates():
    table = after_the_death_of(ATTACKER).move(HEALER, "A1").stay(5)
    assert (table.prompt.seat, table.where(ATTACKER)) == (ATTACKER, "B1")


def test_dying_changes_neither_the_healers_resources_nor_the_inventory():
    table = after_the_death_of(HEALER, resources=2, inventory=("butter",)).stay(7)
    assert (table.hp(HEALER), table.state.resources, table.state.inventory) == (6, 2, ("butter",))


def test_a_defender_with_nobody_left_has_no_turn():
    table = Table(".H .A .C n  n", hp={CHAMPION: 1}).play(Attack(ATTACKER, CHAMPION)).stay()
    assert (table.prompt.seat, table.state.round) == (ATTACKER, 2)


def test_the_pair_win_when_both_stand_in_the_next_zone():
    table = Table(".H .A n  n  .  .C").move(ATTACKER, "D1", 2)
    assert isinstance(table.prompt, Prompt)
    assert table.move(HEALER, "C1").prompt == Outcome(
        (ATTACKER, HEALER), "The attacker and the healer both reached the gold."
    )
    assert not any(event.pools for event in table.events)


def test_a_hero_who_fell_in_the_next_zone_does_not_stand_in_it():
    table = Table(".H n  nA nC", seat=DEFENDER, hp={ATTACKER: 1}).play(Attack(CHAMPION, ATTACKER))
    assert table.move(HEALER, "B1").prompt.seat == DEFENDER


def test_the_defender_wins_when_both_are_dead_at_once():
    table = Table(".A .C .H n", seat=DEFENDER, hp={ATTACKER: 1, HEALER: 1})
    table.play(Attack(CHAMPION, ATTACKER)).stay(5).play(Attack(CHAMPION, HEALER))
    assert table.prompt == Outcome(
        (DEFENDER,), "The attacker and the healer were both out at the same time."
    )


def test_a_second_death_after_the_first_has_returned_does_not_end_the_game():
    table = Table(".A .C .H n", seat=DEFENDER, hp={ATTACKER: 1, HEALER: 1})
    table.play(Attack(CHAMPION, ATTACKER)).stay(8).play(Attack(CHAMPION, HEALER))
    assert table.prompt.seat == ATTACKER


def test_the_defender_wins_when_round_sixty_ends():
    table = Table(FAR_APART, round=60).stay(2)
    assert table.prompt.seat == DEFENDER
    assert table.stay().prompt == Outcome((DEFENDER,), "The next zone held for 60 rounds.")
    assert table.game.round(table.state) == 60
    with pytest.raises(IllegalAction, match="over"):
        table.stay()


def test_if_either_of_the_pair_resigns_both_lose():
    match = Match(new_game(), "seed", [Preferences()] * 3)
    ended = match.concede(match.start().position, HEALER, "Hal resigned.")
    assert ended.position.outcome.winners == (DEFENDER,)


@pytest.mark.parametrize("misses", [0, 1, 2])
@pytest.mark.parametrize(("hero", "mate"), [(ATTACKER, HEALER), (HEALER, ATTACKER)])
def test_a_hero_is_the_last_if_the_other_is_still_out_when_the_defender_plays(hero, mate, misses):
    table = Table(FAR_APART, seat=hero)
    table.state = table.state.with_unit(mate, hp=0, misses=misses)
    foretold = is_last_hero(table.state, hero)
    while table.prompt.seat != DEFENDER:
        table.stay()
    assert foretold == (table.hp(mate) == 0)
