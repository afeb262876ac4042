"""Damage takes dice off models, and a model with none is eaten."""

from armybuilder.rules.wording import counted, dice, number
from battles.engine.battlefield.meals import meal_of
from battles.engine.events import Credit
from battles.games.warmunchies import carrying
from battles.games.warmunchies.field import Field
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
    rules, where, given = field.rules(unit), field.seen_at(unit), field.points_given(unit)
    models, eaten = wound(unit.sections[ref.section], damage)
    unit.set_section(ref.section, models)
    unit.lost += tuple(eaten)

    points = field.points_given(unit) - given if source.seat != unit.seat else 0
    left = f"has {dice(dice_in(models))} left" if models else "is destroyed"
    field.say(
        f"{field.section_name(ref)} takes {damage} damage and {left}.",
        unit.seat,
        credit=Credit(source.seat, source.listed, points) if points else None,
    )
    _serve(field, unit, eaten)

    if models:
        if question := field.question("damaged", ref):
            field.then(question)
    elif not unit.alive:
        unit.base = unit.carrier = None
        if where:
            field.state.crumbs += (where.centre,)
            for rule in rules:
                rule.destroyed(field, unit, where, in_melee=in_melee)
        for passenger in field.passengers(unit):
            if not (where and carrying.set_down(field, passenger, where)):
                _lose(field, passenger, source)


def _serve(field: Field, unit: Unit, eaten: list[Batch]) -> None:
    for part in dict.fromkeys(batch.part for batch in eaten):
        label = field.profile(unit).kinds[part].label
        models = sum(batch.models for batch in eaten if batch.part == part)
        grams = sum(batch.models * batch.grams for batch in eaten if batch.part == part)
        field.say(
            f"Off the table: {counted(models, 'model')} of {label.name}, {number(grams)} g.",
            1 - unit.seat,
            meal=meal_of(label, grams, killer=1 - unit.seat),
        )


def _lose(field: Field, passenger: Unit, source: Unit) -> None:
    field.say(f"There is nowhere to set {field.name(passenger)} down.", passenger.seat)
    for ref in passenger.refs:
        inflict(field, ref, dice_in(passenger.sections[ref.section]), source)
