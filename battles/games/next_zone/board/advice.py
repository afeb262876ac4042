"""What the prompt tells a player to do, and which button stands out."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from battles.engine.dice import ScriptedDice
from battles.engine.grid import Square
from battles.engine.odds.chances import percent
from battles.games.next_zone import combat, items, turns
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.movement import Paths
from battles.games.next_zone.state import (
    ATTACKER,
    HEALER,
    PAIR,
    Action,
    Attack,
    Heal,
    State,
    Stay,
    Use,
    teammate,
    unit_name,
)

LIKELY, CERTAIN = 0.55, 0.999


class Advice(NamedTuple):
    words: str
    action: Action | None = None  # None where the thing to do is on the board.


def advise(game: NextZone, state: State, selected: int | None) -> Advice:
    if state.seat not in PAIR:
        return _for_the_defender(game, state, selected)
    hero = _Hero(game, state)
    if hero.can_win:
        return Advice("Tap a dot on the gold to win!")
    words, action = next(_helpful_items(hero), None) or _for_a_hero(hero)
    if not state.units[HEALER].hp and not hero.is_last:
        words += " The healer is back before the enemy’s turn."
    return Advice(words, action)


def chance_of_falling(game: NextZone, state: State) -> float:
    """That the hero who is to play can be knocked out where they stand, in the defender's turn."""
    if state.seat not in PAIR or not combat.is_exposed(game.tiles, state, state.seat):
        return 0
    return combat.risk(state, state.seat).kill_chance or 0


def may_be_healed(game: NextZone, state: State, unit: int) -> bool:
    """The healer plays between the attacker and the defender, which the odds leave out."""
    if unit != ATTACKER or not state.units[HEALER].hp:
        return False
    return not combat.heal_refusal(game.house, replace(state, seat=HEALER))


def _best_attack(game: NextZone, state: State) -> Attack | None:
    def drawbacks(attack: Attack) -> tuple[float, int]:
        after = combat.after_attack(state, attack.target)
        return chance_of_falling(game, after), after.units[attack.target].hp

    return min(game.attacks(state), key=drawbacks, default=None)


class _Hero:
    """How the attacker or the healer stands, with the die that they have rolled."""

    def __init__(self, game: NextZone, state: State) -> None:
        self.game, self.state = game, state
        self.mate = unit_name(teammate(state.seat))
        self.gold = game.tiles.next_zone
        self.is_on_gold = state.units[state.seat].at in self.gold
        self.reach = set(game.paths(state, state.seat).reach(state.roll))
        self.exposed = combat.exposed_tiles(game.tiles, state, state.seat)
        self.refuges = self.reach - self.exposed
        self.is_last = turns.is_last_hero(state, state.seat)
        self.attack = _best_attack(game, state)

    def using(self, item: str) -> "_Hero":
        return _Hero(self.game, items.use(self.state, item, ScriptedDice())[0])

    @property
    def with_best_roll(self) -> "_Hero":
        return _Hero(self.game, replace(self.state, roll=6))

    @cached_property
    def after_attack(self) -> State:
        return combat.after_attack(self.state, self.attack.target) if self.attack else self.state

    @property
    def enemies_left(self) -> int:
        return len(self.after_attack.enemies(self.state.seat))

    @property
    def is_in_danger(self) -> bool:
        """Any chance of losing the game is too much."""
        chance = chance_of_falling(self.game, self.after_attack)
        return chance > (0 if self.is_last else LIKELY)

    @property
    def is_held_by_stops(self) -> bool:
        free = Paths(self.game.tiles, self.state, self.state.seat, engagement=False)
        return not self.refuges and not self.exposed.issuperset(free.reach(self.state.roll))

    @property
    def can_win(self) -> bool:
        return any(map(self._wins_at, self.reach & self.gold))

    def _wins_at(self, square: Square) -> bool:
        moved = self.state.with_unit(self.state.seat, at=square)
        return turns.outcome(self.game.tiles, moved) == turns.PAIR_ARRIVED


def _helpful_items(hero: _Hero) -> Iterator[Advice]:
    """The most pressing first."""
    state = hero.state
    usable = [item for item in state.inventory if not items.use_refusal(state, item)]

    def advice(item: str, purpose: str) -> Advice:
        return Advice(f"Use the {ITEMS[item].name} first, to {purpose}.", Use(item))

    if "butter" in usable and hero.using("butter").can_win:
        yield advice("butter", "slip onto the gold and win")
    for item in usable:
        if ITEMS[item].weapon and hero.using(item).enemies_left < hero.enemies_left:
            yield advice(item, "knock an enemy out this turn")
    if "espresso" in usable:
        yield advice("espresso", f"bring {hero.mate} back sooner")
    if "candy_shell" in usable and chance_of_falling(hero.game, hero.after_attack):
        yield advice("candy_shell", "block a hit that could knock you out")
    is_trapped = hero.is_in_danger and not hero.refuges
    if "butter" in usable and is_trapped and hero.using("butter").refuges:
        yield advice("butter", "slip away from danger")
    if "fortune_cookie" in usable and is_trapped and not hero.with_best_roll.is_in_danger:
        yield advice("fortune_cookie", "try for a roll that knocks the enemy out")


def _for_a_hero(hero: _Hero) -> Advice:
    game, state = hero.game, hero.state
    aim = hero.attack or (None if game.refusal(state, Heal()) else Heal())
    if hero.is_in_danger and hero.refuges:
        where = " on the gold" if hero.refuges & hero.gold else ""
        fight = ", or fight" if hero.attack else ""
        danger = "If you both fall, you lose" if hero.is_last else "You are in danger"
        return Advice(f"{danger}. Tap a green dot{where} to get away{fight}.")
    if hero.attack and not hero.refuges:
        why = ", as a move ends on the first striped tile" if hero.is_held_by_stops else ""
        if "butter" in state.inventory and hero.using("butter").refuges:
            why = " without the Butter"
        deed = "Hold the gold, and fight" if hero.is_on_gold else "Fight"
        if chance_of_falling(game, hero.after_attack) > CERTAIN:
            doomed = "The next hit will knock you out, so go down fighting"
            has_hope = may_be_healed(game, state, state.seat)
            deed = "Fight, and hope to be healed" if has_hope else doomed
        return Advice(f"You cannot get away{why}. {deed}!", aim)
    if hero.is_on_gold and hero.is_last and not hero.attack:
        return Advice(f"Wait on the gold for {hero.mate}. If you both fall, you lose.", Stay())
    if hero.is_on_gold:
        deed = "Hold the gold, and fight" if hero.attack else "Keep to the gold"
        return Advice(f"{deed}. You win when {hero.mate} is on the gold too.", aim or Stay())
    if not hero.reach:
        return Advice("There is nowhere to go.", aim or Stay())
    is_gold_near = hero.refuges & hero.gold
    move = f"a dot to move {'onto' if is_gold_near else 'toward'} the gold"
    if aim:
        target = "a glowing enemy to hit" if hero.attack else "the attacker to heal"
        return Advice(f"Tap {target}, or {move if is_gold_near else 'a dot to move'}.", aim)
    return Advice(f"Tap {move}.{_warning(game, state, state.seat)}")


def _for_the_defender(game: NextZone, state: State, selected: int | None) -> Advice:
    attack = _best_attack(game, state)
    ways = ["a glowing enemy to hit"] if attack else []
    if selected is None:
        ways.append("one of your units to move it")
    elif game.paths(state, selected).reach(state.roll):
        ways.append(f"a dot to move {unit_name(selected)}")
    words = f"Tap {', or '.join(ways)}." if ways else "There is nowhere to go."
    if selected is not None and not attack:
        words += _warning(game, state, selected)
    return Advice(words, attack)


def _warning(game: NextZone, state: State, unit: int) -> str:
    reach = game.paths(state, unit).reach(state.roll)
    if combat.exposed_tiles(game.tiles, state, unit).isdisjoint(reach):
        return ""
    chance = combat.risk(state, unit).kill_chance
    if chance and chance > CERTAIN:
        return " At a “!” any hit would knock you out."
    return f" At a “!” you could be {f'knocked out ({percent(chance)})' if chance else 'hit'}."
