"""The controls for choosing a spell and aiming it."""

from collections.abc import Iterator

from armybuilder.rules.rulesets.lite.spells import SPELLS, Target
from armybuilder.rules.wording import dice
from battles.engine.controls import Choice, Selection
from battles.engine.odds.chances import Chances, percent
from battles.engine.scenes import Area, Circle
from battles.games.lite.board.controls import SPELL_LIST, Pick, chances_against
from battles.games.lite.casting import (
    AT_A_SPOT,
    AT_A_SQUAD,
    Casting,
    aim_problem,
    aims_of,
    as_action,
    candidates_for,
    castable,
    plan_cast,
    reach_of,
    spell_problem,
    strength,
)
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.rolls import successes_left
from battles.games.lite.spell_summaries import SUMMARIES
from battles.games.lite.spells import MAGIC, Aim, Lasting

_AIMS_WEIGHED = 8  # The nearest. Any other can be tapped, but shows no odds.


def usable_spells(field: Field, caster: Fighter) -> Iterator[str]:
    return (spell for spell in castable(field, caster) if any(aims_of(field, caster, spell)))


def spell_selection(field: Field, caster: Fighter, pick: Pick) -> Selection | None:
    """None if the pick names no spell that can be cast now."""
    if pick.spell == SPELL_LIST:
        return _listing(field, caster)
    if spell_problem(field, caster, pick.spell):
        return None
    aims = list(aims_of(field, caster, pick.spell))
    return _aiming(field, aims, pick) if aims else None


def _listing(field: Field, caster: Fighter) -> Selection:
    """Every spell on its label: those that act at once, those that last, and then the rest."""
    spells = sorted(
        caster.piece.spells, key=lambda id: (isinstance(MAGIC[id], Lasting), -strength(caster, id))
    )
    choices = sorted((_listed(field, caster, id) for id in spells), key=lambda c: bool(c.why_not))
    verdict = "can cast no spell now" if choices[0].why_not else "can cast one spell"
    return Selection(
        hint=f"{caster.name} {verdict}.",
        choices=[*choices, Choice("Back", pick=caster.id)],
        selected=caster.id,
        areas=[_ring(caster, caster.spell_reach)],
    )


def _listed(field: Field, caster: Fighter, spell: str) -> Choice:
    choice = Choice(SPELLS[spell].name, detail=SUMMARIES[spell])
    if problem := spell_problem(field, caster, spell):
        choice.why_not = problem
    elif aim := next(aims_of(field, caster, spell), None):
        choice.pick = str(Pick(caster.id, spell))
        choice.odds = _chance_to_work(plan_cast(field, aim))
    else:
        nearest = min(candidates_for(field, caster, spell), key=caster.gap_to)
        choice.why_not = aim_problem(field, Aim.at(spell, caster, nearest)) or ""
    return choice


def _aiming(field: Field, aims: list[Aim], pick: Pick) -> Selection:
    caster, spell = aims[0].caster, SPELLS[pick.spell]
    reach = 0 if spell.target is Target.TOUCHING_SPOT else reach_of(caster, spell.id)
    selection = Selection(
        hint=f"{spell.name}: {SUMMARIES[spell.id]}",
        selected=caster.id,
        areas=[_ring(caster, reach)],
    )
    turned = [aim for aim in aims if aim.target.id == pick.target]
    if spell.target not in AT_A_SQUAD:
        selection.choices.append(_cast(field, aims[0]))
        if spell.target in AT_A_SPOT:
            selection.hint += " Tap a place for it."
            selection.place, selection.place_from = as_action(aims[0]), aims[0].spot
    elif not MAGIC[spell.id].needs_victim:
        selection.hint += f" Tap {spell.target.value}."
        _offer_casts(selection, field, aims)
        _refuse_the_rest(selection, field, aims[0])
    elif turned:
        selection.hint = f"{spell.name}: tap a squad for {turned[0].target.name} to attack."
        _offer_casts(selection, field, turned)
        _refuse_the_rest(selection, field, turned[0], as_victims=True)
    else:
        selection.hint += " Tap the enemy that will do it."
        for target in dict.fromkeys(aim.target for aim in aims):
            turning = str(Pick(caster.id, spell.id, target.id))
            selection.taps[target.id] = Choice(f"Turn {target.name}", pick=turning)
            selection.looks[target.id] = "target"
        _refuse_the_rest(selection, field, aims[0])
    selection.choices.append(Choice("Back", pick=str(Pick(caster.id, SPELL_LIST))))
    return selection


def _offer_casts(selection: Selection, field: Field, aims: list[Aim]) -> None:
    """A tap on each squad that the spell would fall on, and a button for the nearest."""
    aims = sorted(aims, key=lambda aim: aim.caster.gap_to(aim.victim))
    selection.choices.append(_cast(field, aims[0]))
    for rank, aim in enumerate(aims):
        tap = Choice(f"Cast on {aim.victim.name}", as_action(aim))
        # A spell is as likely to work on one ally as on another, and the button says how likely.
        if rank < _AIMS_WEIGHED and aim.target.seat != aim.caster.seat:
            tap.odds = _chances(field, plan_cast(field, aim))
        selection.taps[aim.victim.id] = tap
        selection.looks[aim.victim.id] = "target"


def _refuse_the_rest(
    selection: Selection, field: Field, aim: Aim, *, as_victims: bool = False
) -> None:
    """Say why not for each other squad of the side that the spell is for."""
    for other in candidates_for(field, aim.caster, aim.spell):
        if other.id not in selection.taps:
            tried = (
                aim._replace(victim=other) if as_victims else Aim.at(aim.spell, aim.caster, other)
            )
            selection.taps[other.id] = Choice(other.name, why_not=aim_problem(field, tried) or "")


def _cast(field: Field, aim: Aim) -> Choice:
    casting = plan_cast(field, aim)
    dispel_dice = sum(roll.size for roll in casting.dispels)
    detail = f"{dice(casting.roll.size)} {casting.roll.needs}, "
    detail += f"against {dispel_dice} to dispel" if dispel_dice else "and nobody can dispel"
    odds = _chances(field, casting)
    return Choice(_label(aim), as_action(aim), detail=detail, odds=odds, primary=True)


def _label(aim: Aim) -> str:
    kind = SPELLS[aim.spell].target
    if MAGIC[aim.spell].needs_victim:
        return f"Turn {aim.target.name} on {aim.victim.name}"
    if kind in AT_A_SPOT:
        return f"Cast {aim.name} towards the enemy"
    return f"Cast {aim.name} on {aim.target.name if kind in AT_A_SQUAD else kind.value}"


def _chances(field: Field, casting: Casting) -> Chances:
    if MAGIC[casting.aim.spell].does_damage:
        return chances_against(casting.aim.victim, casting.odds(field))
    return _chance_to_work(casting)


def _chance_to_work(casting: Casting) -> Chances:
    chance = successes_left(casting.contest).at_least(1)
    words = "Likely to" if chance >= 0.5 else "Might" if chance >= 0.2 else "Unlikely to"
    return Chances(f"{words} work", tag=percent(chance))


def _ring(caster: Fighter, reach: int) -> Area:
    return Area("cast", Circle(caster.at, caster.profile.radius + reach), name="Spell range")
