"""Damage takes dice off models, and a model with none is eaten."""

from collections.abc import Iterable

from armybuilder.rules.wording import dice
from battles.engine.battlefield.meals import eating
from battles.engine.events import Credit
from battles.games.warmunchies import club
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.state import Batch, Ref, Section, Unit, dice_in


def wound(models: Section, damage: int) -> tuple[Section, list[Batch]]:
    """The models that are left, and those eaten. Damage falls on the first."""
    eaten = []
    for index, batch in enumerate(models):
        part, count, each, full, grams, cut = batch
        dead = min(count, damage // each)
        damage -= dead * each
        if dead:
            eaten.append(Batch(part, dead, 0, full, grams, cut))
        if count := count - dead:
            hurt = (Batch(part, 1, each - damage, full, grams, cut),) if damage else ()
            count -= len(hurt)
            unhurt = (Batch(part, count, each, full, grams, cut),) if count else ()
            return hurt + unhurt + models[index + 1 :], eaten
    return (), eaten


def grams_by_part(models: list[Batch]) -> dict[int, float]:
    grams: dict[int, float] = {}
    for batch in models:
        grams[batch.part] = grams.get(batch.part, 0) + batch.models * batch.grams
    return grams


def inflict(field: Field, ref: Ref, damage: int, source: Unit, *, in_melee: bool = False) -> None:
    unit = field.units[ref.unit]
    if not unit.sections[ref.section]:
        return
    rules, given = field.rules(unit), field.points_given(unit)
    models, eaten = wound(unit.sections[ref.section], damage)
    unit.set_section(ref.section, models)
    unit.lost += tuple(eaten)

    points = field.points_given(unit) - given if source.seat != unit.seat else 0
    name = field.section_name(ref)
    field.say(
        unit,
        f"{name} took {damage} damage: {dice(dice_in(models)) if models else 'nothing'} left.",
        kind="damage",
        amount=damage,
        credit=Credit(source.seat, source.listed, points) if points else None,
    )
    for part, grams in grams_by_part(eaten).items():
        label = field.profile(unit).kinds[part].label
        field.events.append(eating(label, grams, killer=1 - unit.seat, piece=unit.piece))

    if models:
        cause = f"{name} took {damage} damage. "
        if source is not unit:
            cause = f"{field.name(source)} hit {name} for {damage}. "
        if question := field.question("damaged", ref, cause):
            field.then(question)
    elif not unit.alive:
        take_off(field, unit, source, rules, in_melee=in_melee)


def take_off(
    field: Field, unit: Unit, source: Unit, rules: Iterable[Rule] = (), *, in_melee: bool = False
) -> None:
    """A unit has no models left. `rules` are those that act as it goes."""
    where = field.seen_at(unit)
    unit.base = unit.carrier = None
    if where:
        field.state.crumbs += (where.centre,)
        club.drop_sprinkle(field, unit, where.centre)
        for rule in rules:
            rule.destroyed(field, unit, where, in_melee=in_melee)
    for passenger in field.passengers(unit):
        if not (where and field.ground.set_down(field, passenger, where)):
            _lose(field, passenger, source)


def _lose(field: Field, passenger: Unit, source: Unit) -> None:
    field.say(passenger, f"{field.name(passenger)} had no room to get out.")
    for ref in passenger.refs:
        inflict(field, ref, dice_in(passenger.sections[ref.section]), source)
