"""What can be put right by hand. A correction serves no meal."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.engine.battlefield.objectives import Objectives
from battles.engine.battlefield.spices import SPICES
from battles.engine.real.game import Figure
from battles.engine.real.missions import mission_figures
from battles.games.lite.effects import CHANGES, is_harmful, strongest
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.state import Effect, State
from battles.games.lite.turns import finish, stored

_MOST_SUCCESSES = 99


class Corrections:
    def __init__(self, field: Field, state: State) -> None:
        self.field, self.state = field, state

    def figures(self) -> Iterator[Figure]:
        field = self.field
        for squad in field.fighters:
            who, change = (squad.id, squad.name), self._then_on(self._set_hp, squad)
            yield Figure(*who, "hp", "Health", squad.hp, squad.profile.hp, change, is_health=True)
            yield from self._effects(squad) if squad.hp else ()
        living = [squad.contender for squad in field.living()]
        yield from mission_figures(field.objectives, living, field.names, self._store)

    def _effects(self, squad: Fighter) -> Iterator[Figure]:
        who, change = (squad.id, squad.name), self._then_on(_set_acted, squad)
        yield Figure(*who, "acted", "Has had its turn", squad.acted, 1, change)
        held = strongest(squad.effects)
        for spell in CHANGES:
            if caster := self._caster_of(spell, squad):
                change = self._then_on(partial(self._set_spell, spell, caster), squad)
                now = held.get(spell, 0)
                yield Figure(
                    *who, spell, SPELLS[spell].name, now, max(now, _MOST_SUCCESSES), change
                )
        for spice in dict.fromkeys(jar.spice for jar in self.field.jars if jar.used):
            change = self._then_on(partial(_set_spice, spice), squad)
            yield Figure(*who, spice, SPICES[spice].name, spice in squad.spices, 1, change)

    def _caster_of(self, spell: str, squad: Fighter) -> Fighter | None:
        """Whoever put it on the squad, or else could have. It lasts as if they had just cast it."""
        actual = (self.field.fighters[it.caster] for it in squad.effects if it.spell == spell)
        side = self.field.side(squad.seat ^ is_harmful(spell))
        return next(actual, None) or next((it for it in side if spell in it.piece.spells), None)

    def _then_on(
        self, change: Callable[[Fighter, int], None], squad: Fighter
    ) -> Callable[[int], State]:
        """The turn passes if the change leaves its player nothing to do."""

        def changed(to: int) -> State:
            field, state = self.field, self.state
            change(squad, to)
            waiting = [each.index for each in field.waiting(state.seat)]
            is_stuck = not waiting or state.active not in (None, *waiting)
            if is_stuck and not field.is_decided():
                state = finish(field, state, [])
            return stored(field, state)

        return changed

    def _store(self, objectives: Objectives) -> State:
        return replace(self.state, objectives=objectives)

    def _set_hp(self, squad: Fighter, hp: int) -> None:
        squad.hp = hp
        if not hp:
            self.field.take_off(squad)

    def _set_spell(self, spell: str, caster: Fighter, squad: Fighter, successes: int) -> None:
        own = [effect for effect in squad.effects if effect.spell == spell]
        cast = own[-1] if own else Effect(spell, 0, caster.index, self.field.round)
        others = tuple(effect for effect in squad.effects if effect.spell != spell)
        squad.effects = others + (replace(cast, successes=successes),) * bool(successes)


def _set_acted(squad: Fighter, on: int) -> None:
    squad.acted = bool(on)


def _set_spice(spice: str, squad: Fighter, on: int) -> None:
    squad.spices = tuple(id for id in squad.spices if id != spice) + (spice,) * on
