"""What can be put right by hand. A correction serves no meal, and sets off no rule."""

from collections.abc import Callable, Iterator
from functools import partial

from battles.engine.battlefield.objectives import Objectives
from battles.engine.battlefield.spices import SPICES
from battles.engine.geometry import Disc
from battles.engine.real.game import Figure
from battles.engine.real.missions import mission_figures
from battles.engine.real.players import SOMEWHERE
from battles.games.warmunchies import club, movement, turns
from battles.games.warmunchies.casualties import take_off, wound
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.real.asking import Asked, pinning_rule
from battles.games.warmunchies.real.state import TableState
from battles.games.warmunchies.state import Section, Stance, Unit, dice_in

Switch = tuple[str, str, bool, Callable[[bool], None]]  # An id, a label, its value and its setter.
_STANCES: tuple[Stance, ...] = ("walked", "ran", "charged")


class Corrections:
    def __init__(self, field: Field, ground: Asked) -> None:
        self.field, self.ground, self.state = field, ground, ground.state

    def figures(self) -> Iterator[Figure]:
        field = self.field
        for unit in field.units:
            who = unit.piece, field.name(unit)
            for index, models in enumerate(unit.sections):
                has_sections = len(unit.sections) > 1
                id = f"dice_{index + 1}" if has_sections else "dice"
                label = f"Dice of section {index + 1}" if has_sections else "Dice"
                most = max(dice_in(models), dice_in(self._fresh(unit, index)))
                change = self._settling(partial(self._set_dice, unit, index))
                yield Figure(*who, id, label, dice_in(models), most, change, is_health=True)
            for id, label, is_on, switch in self._switches(unit) if unit.alive else ():
                yield Figure(*who, id, label, is_on, 1, self._settling(switch))
        living = [club.contender(field, unit) for unit in field.units if unit.alive]
        yield from mission_figures(self.state.objectives, living, field.muster.names, self._store)

    def _settling(self, change: Callable[..., None]) -> Callable[[int], TableState]:
        def changed(to: int) -> TableState:
            change(to)
            turns.settle(self.field)
            return self.state

        return changed

    def _store(self, objectives: Objectives) -> TableState:
        self.state.objectives = objectives
        return self.state

    def _fresh(self, unit: Unit, index: int) -> Section:
        whole = self.field.profile(unit).sections[index]
        return wound(whole, max(0, dice_in(whole) - unit.refill_dice))[0] if unit.refill else whole

    def _set_dice(self, unit: Unit, index: int, dice: int) -> None:
        was_alive, models = unit.alive, unit.sections[index]
        if dice > dice_in(models):
            models = self._fresh(unit, index)
        unit.set_section(index, wound(models, dice_in(models) - dice)[0])
        if not unit.alive:
            take_off(self.field, unit, source=unit)
        elif not was_alive:
            unit.base = Disc(SOMEWHERE, unit.radius)

    def _switches(self, unit: Unit) -> Iterator[Switch]:
        field, state = self.field, self.state
        if unit.seat == state.seat:
            for stance in _STANCES:
                change = partial(self._set_stance, unit, stance)
                yield stance, stance.capitalize(), unit.stance == stance, change
            yield "attacked", "Has attacked", bool(unit.attacked), partial(self._set_attacked, unit)
        elif field.muster.parry:
            change = partial(setattr, unit, "struck_back")
            yield "struck_back", "Has struck back", unit.struck_back, lambda on: change(bool(on))
        for rule in field.rules(unit):
            if rule.once_a_turn or (rule.decision and rule.decision.moment != "damaged"):
                used = any(id == rule.id for id, _ in unit.notes)
                yield rule.id, f"Used {rule.name}", used, partial(self._set_used, unit, rule)
        for spice in filter(None, dict.fromkeys(jar.spice for jar in state.jars if jar.used)):
            yield spice, SPICES[spice].name, spice in unit.spices, partial(_set_spice, unit, spice)
        for enemy in field.army(1 - unit.seat) if unit.base else ():
            pair, name = (unit.id, enemy.id), field.name(enemy)
            if enemy.base:
                change = partial(self._set_melee, unit, enemy)
                yield f"melee_{enemy.id}", f"In melee with {name}", pair in state.melees, change
            if enemy.base and unit.seat == state.seat and pinning_rule(field, enemy):
                change = partial(self._set_pinned, pair)
                yield f"held_{enemy.id}", f"Held by {name}", pair in state.pins, change

    def _set_stance(self, unit: Unit, stance: Stance, on: bool) -> None:
        unit.stance, unit.moved_from = (stance, SOMEWHERE) if on else ("still", None)

    def _set_attacked(self, unit: Unit, on: bool) -> None:
        unit.attacked = tuple(ref.section for ref in unit.refs if on)

    def _set_used(self, unit: Unit, rule: Rule, on: bool) -> None:
        if on:
            rule.accept(self.field, unit.refs[0])
        else:
            unit.notes = tuple(note for note in unit.notes if note[0] != rule.id)

    def _set_melee(self, unit: Unit, enemy: Unit, on: bool) -> None:
        foes = self.ground.melee_foes(self.field, unit, movement.base_of(unit))
        self.ground.set_foes(unit, [*foes, enemy] if on else [it for it in foes if it is not enemy])

    def _set_pinned(self, pair: tuple[int, int], on: bool) -> None:
        self.state.pins = tuple(each for each in self.state.pins if each != pair) + (pair,) * on


def _set_spice(unit: Unit, spice: str, on: bool) -> None:
    unit.spices = tuple(id for id in unit.spices if id != spice) + (spice,) * on
