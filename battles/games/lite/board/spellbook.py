"""The controls for choosing a spell and aiming it."""

from collections.abc import Iterator
from dataclasses import replace

from armybuilder.rules.rulesets.lite.spells import SPELLS, Target
from armybuilder.rules.wording import dice
from battles.boards.base import Choice
from battles.boards.tabletop.drawing import Reach
from battles.engine.geometry import Disc
from battles.engine.odds.chances import percent
from battles.games.lite.board.controls import SPELL_LIST, Controls, Pick, best_first
from battles.games.lite.casting import (
    AT_A_SPOT,
    AT_A_SQUAD,
    Casting,
    aim_problem,
    aims_of,
    as_action,
    castable,
    plan_cast,
    reach_of,
    strength,
)
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.rolls import successes_left
from battles.games.lite.spells import MAGIC, Aim, Lasting

_CASTS_LISTED = 4


def usable_spells(field: Field, caster: Fighter) -> Iterator[str]:
    return (spell for spell in castable(field, caster) if any(aims_of(field, caster, spell)))


def casts_at(field: Field, caster: Fighter, target: Fighter) -> list[Choice]:
    """The spells that can be cast straight at a squad."""
    aims = [
        Aim.at(spell, caster, target)
        for spell in _in_order(caster, castable(field, caster))
        if SPELLS[spell].target in AT_A_SQUAD
    ]
    return [
        replace(choice := _cast(field, aim), detail=f"{SPELLS[aim.spell].text} {choice.detail}")
        for aim in aims
        if not aim_problem(field, aim)
    ]


def spell_controls(field: Field, pick: Pick) -> Controls | None:
    """None if the pick names no spell that can be cast now."""
    caster = field.fighters[pick.squad]
    spells = list(usable_spells(field, caster))
    if pick.spell == SPELL_LIST and spells:
        return _listing(field, pick, caster, _in_order(caster, spells))
    return _aiming(field, pick, caster) if pick.spell in spells else None


def _in_order(caster: Fighter, spells: list[str]) -> list[str]:
    """Those that act at once come first, and the stronger before the weaker."""
    return sorted(spells, key=lambda id: (isinstance(MAGIC[id], Lasting), -strength(caster, id)))


def _listing(field: Field, pick: Pick, caster: Fighter, spells: list[str]) -> Controls:
    choices = [
        Choice(
            f"{SPELLS[id].name}, {_chance(plan_cast(field, next(aims_of(field, caster, id))))}",
            pick=str(pick._replace(spell=id)),
            detail=f"On {SPELLS[id].target.value}. {SPELLS[id].text}",
        )
        for id in spells
    ]
    return Controls(
        hint=f"Choose a spell for {caster.name}. In its text, n is the successes that you keep.",
        choices=[Choice("Back", pick=str(pick._replace(spell=""))), *choices],
        selected=caster,
        reaches=[_ring(caster, caster.spell_reach)],
    )


def _aiming(field: Field, pick: Pick, caster: Fighter) -> Controls:
    spell, aims = SPELLS[pick.spell], list(aims_of(field, caster, pick.spell))
    back = Choice("Back", pick=str(Pick(pick.round, pick.squad, SPELL_LIST)))
    reach = 0 if spell.target is Target.TOUCHING_SPOT else reach_of(caster, spell.id)
    controls = Controls(selected=caster, reaches=[_ring(caster, reach)])
    if spell.target not in AT_A_SQUAD:
        cast, at_a_spot = replace(_cast(field, aims[0]), primary=True), spell.target in AT_A_SPOT
        return replace(
            controls,
            hint=f"{spell.text} Tap {spell.target.value}." if at_a_spot else spell.text,
            choices=[cast, back],
            place=cast.action if at_a_spot else None,
        )

    hint = f"{spell.name}: {spell.text} Tap {spell.target.value}."
    turned = [aim for aim in aims if aim.target.index == pick.target]
    if not MAGIC[spell.id].needs_victim:
        offers = {aim.target: _cast(field, aim) for aim in aims}
    elif turned:
        hint = f"{spell.name}: tap the squad that {turned[0].target.name} must attack."
        offers = {aim.victim: _cast(field, aim) for aim in turned}
    else:
        offers = {
            aim.target: Choice(
                f"Turn {aim.target.name}", pick=str(pick._replace(target=aim.target.index))
            )
            for aim in aims
        }
    refusals = {}
    for other in field.living():
        aim = turned[0]._replace(victim=other) if turned else Aim.at(spell.id, caster, other)
        refusals[other] = Choice(other.name, why_not=aim_problem(field, aim) or "")
    return replace(
        controls,
        hint=hint,
        choices=[*best_first(list(offers.values()))[:_CASTS_LISTED], back],
        targets=list(offers),
        taps=refusals | offers,
    )


def _cast(field: Field, aim: Aim) -> Choice:
    casting, kind = plan_cast(field, aim), SPELLS[aim.spell].target
    if MAGIC[aim.spell].needs_victim:
        label = f"Turn {aim.target.name} on {aim.victim.name}"
    elif kind in AT_A_SPOT:
        label = f"Cast {aim.name} towards the enemy"
    else:
        label = f"Cast {aim.name} on {aim.target.name if kind in AT_A_SQUAD else kind.value}"
    dispel_dice = sum(roll.size for roll in casting.dispels)
    detail = f"{dice(casting.roll.size)} {casting.roll.needs}, "
    detail += f"against {dispel_dice} to dispel" if dispel_dice else "and nobody can dispel"
    detail += f": {_chance(casting)}"
    return Choice(label, as_action(aim), detail=detail, odds=casting.odds(field))


def _chance(casting: Casting) -> str:
    return f"{percent(successes_left(casting.contest).at_least(1))} to work"


def _ring(caster: Fighter, reach: int) -> Reach:
    return Reach("cast", Disc(caster.at, caster.profile.radius + reach))
