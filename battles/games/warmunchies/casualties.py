"""Damage takes dice off models, and a model with none is eaten."""

from armybuilder.rules.wording import counted, dice, number
from battles.engine.battlefield.meals import meal_of
from battles.engine.events import Credit
from battles.games.warmunchies import carrying
from battles.games.warmunchies.battle import Battle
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


def inflict(battle: Battle, ref: Ref, damage: int, source: Unit, *, in_melee: bool = False) -> None:
    unit = battle.units[ref.unit]
    if not unit.sections[ref.section]:
        return
    rules, where, given = battle.rules(unit), battle.seen_at(unit), battle.points_given(unit)
    models, eaten = wound(unit.sections[ref.section], damage)
    unit.set_section(ref.section, models)
    unit.lost += tuple(eaten)

    points = battle.points_given(unit) - given if source.seat != unit.seat else 0
    left = f"has {dice(dice_in(models))} left" if models else "is destroyed"
    battle.say(
        f"{battle.section_name(ref)} takes {damage} damage and {left}.",
        unit.seat,
        credit=Credit(source.seat, source.listed, points) if points else None,
    )
    _serve(battle, unit, eaten)

    if models:
        if offer := battle.offer("damaged", ref):
            battle.then(offer)
    elif not unit.alive:
        unit.base = unit.carrier = None
        if where:
            battle.state.crumbs += (where.centre,)
            for rule in rules:
                rule.destroyed(battle, unit, where, in_melee=in_melee)
        for passenger in battle.passengers(unit):
            if not (where and carrying.set_down(battle, passenger, where)):
                _lose(battle, passenger, source)


def _serve(battle: Battle, unit: Unit, eaten: list[Batch]) -> None:
    for part in dict.fromkeys(batch.part for batch in eaten):
        label = battle.profile(unit).kinds[part].label
        models = sum(batch.models for batch in eaten if batch.part == part)
        grams = sum(batch.models * batch.grams for batch in eaten if batch.part == part)
        battle.say(
            f"Off the table: {counted(models, 'model')} of {label.name}, {number(grams)} g.",
            1 - unit.seat,
            meal=meal_of(label, grams, killer=1 - unit.seat),
        )


def _lose(battle: Battle, passenger: Unit, source: Unit) -> None:
    battle.say(f"There is nowhere to set {battle.name(passenger)} down.", passenger.seat)
    for ref in passenger.refs:
        inflict(battle, ref, dice_in(passenger.sections[ref.section]), source)
