"""The cast order: choosing a target, rolling and dispelling."""

from collections.abc import Iterator
from typing import NamedTuple

from armybuilder.rules.rulesets.lite.spells import SPELLS, Target
from armybuilder.rules.wording import counted
from battles.engine.contract import IllegalAction
from battles.engine.dice import Dice
from battles.engine.events import Luck, Mark, Modifier
from battles.engine.geometry import INCH, Disc, Point, distance, inches, toward
from battles.engine.odds.distribution import Odds
from battles.games.lite.actions import Cast
from battles.games.lite.effects import Hook
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.rolls import Contest, Modifiers, Roll, at_least, total
from battles.games.lite.spell_summaries import SUMMARIES
from battles.games.lite.spells import MAGIC, Aim

AT_A_SPOT = frozenset({Target.SPOT, Target.TOUCHING_SPOT})
_AT_AN_ENEMY = frozenset({Target.ENEMY, Target.CLOSE_ENEMY})
AT_A_SQUAD = _AT_AN_ENEMY | {Target.ALLY, Target.ANY}


class Casting(NamedTuple):
    """One cast, ready to weigh or to roll."""

    aim: Aim
    roll: Roll
    dispels: tuple[Roll, ...]

    @property
    def contest(self) -> Contest:
        return Contest(self.roll.shape, tuple(dispel.shape for dispel in self.dispels))

    def odds(self, field: Field) -> Odds:
        return MAGIC[self.aim.spell].odds(field, self.aim, self.contest)


def plan_cast(field: Field, aim: Aim) -> Casting:
    return Casting(aim, cast_roll(field, aim.caster, aim.spell), _dispel_rolls(field, aim))


def strength(caster: Fighter, spell: str) -> int:
    return caster.piece.spells[spell] + total(caster.modifiers(Hook.SPELL_STRENGTH))


def _good_faces(field: Field, caster: Fighter, spell: str) -> range:
    return range(1, min(6, strength(caster, spell) + field.house_rules.generous_spells))


def cast_roll(field: Field, caster: Fighter, spell: str) -> Roll:
    piece, pieces = caster.piece, caster.pieces
    dice: Modifiers = (Modifier("trans fat", pieces * piece.cast_dice),)
    if piece.spell_bonus:
        dice += (Modifier("cholesterol", pieces * piece.spell_bonus),)
    faces = _good_faces(field, caster, spell)
    return Roll("Cast", dice, faces, caster.modifiers(Hook.SPELL_STRENGTH))


def _dispel_rolls(field: Field, aim: Aim) -> tuple[Roll, ...]:
    """Squads that need the same face roll together."""
    pools: dict[Modifiers, list[Modifier]] = {}
    enemies = field.enemies_of(aim.caster)
    near = field.ground.reaching(aim.caster, [each for each in enemies if each is not aim.target])
    for enemy in enemies:
        if enemy is aim.target or enemy in near:
            dice = enemy.pieces * (enemy.piece.dispel_dice + enemy.piece.spell_bonus)
            shifts = enemy.modifiers(Hook.DISPEL_ROLL)
            pools.setdefault(shifts, []).append(Modifier(enemy.name, dice))
    return tuple(
        Roll("Dispel", tuple(dice), at_least(6, shifts), shifts) for shifts, dice in pools.items()
    )


def reach_of(caster: Fighter, spell: str) -> int:
    """How far past the caster's base a spell can be aimed."""
    if SPELLS[spell].target is Target.CLOSE_ENEMY:
        return min(INCH, caster.spell_reach)
    return caster.spell_reach


def spell_problem(field: Field, caster: Fighter, spell: str) -> str | None:
    """Why this squad cannot cast this spell at anything, if it cannot."""
    if spell not in caster.piece.spells:
        return f"That spell is not on the label of {caster.name}."
    name, target = SPELLS[spell].name, SPELLS[spell].target
    if not _good_faces(field, caster, spell):
        return f"{name} is too weak to cast: this snack has too little of it."
    if not caster.spell_reach and (target is Target.SPOT or target in _AT_AN_ENEMY):
        return f"{name} cannot reach: spell range comes from fat, and this snack has none."
    return None


def aim_problem(field: Field, aim: Aim) -> str | None:
    """Why a spell that can be cast cannot be cast like this, if it cannot."""
    caster, target, kind = aim.caster, aim.target, SPELLS[aim.spell].target
    if kind in AT_A_SPOT:
        return _spot_problem(field, aim)
    if kind is not Target.ANY and (target.seat != caster.seat) != (kind in _AT_AN_ENEMY):
        return f"{aim.name} is cast on {kind.value}."
    if target is not caster:
        if not (reach := reach_of(caster, aim.spell)):
            return f"With no spell range, {aim.name} reaches only its caster."
        if (gap := field.ground.spell_gap(caster, target, reach)) > reach:
            return f"It is {inches(gap)} to {target.name}, and {aim.name} reaches {inches(reach)}."
    return MAGIC[aim.spell].problem(field, aim)


def _spot_problem(field: Field, aim: Aim) -> str | None:
    """A spell that must touch its caster takes only a direction from its spot."""
    if not field.table.holds(Disc(aim.spot, 0)):
        return "That is off the table."
    caster = aim.caster
    gap, reach = distance(caster.at, aim.spot) - caster.profile.radius, caster.spell_reach
    if SPELLS[aim.spell].target is Target.SPOT and gap > reach:
        return f"That spot is {inches(gap)} away, and {aim.name} reaches {inches(reach)}."
    return None


def castable(field: Field, caster: Fighter) -> list[str]:
    """The spells that it is strong enough to cast, whether or not they have a target."""
    return [
        spell
        for spell in caster.piece.spells
        if _good_faces(field, caster, spell) and not spell_problem(field, caster, spell)
    ]


def aims_of(field: Field, caster: Fighter, spell: str) -> Iterator[Aim]:
    """The legal ways to cast a castable spell. Of the spots, one: towards the nearest enemy."""
    kind = SPELLS[spell].target
    if kind not in AT_A_SQUAD:
        aim = Aim.at(spell, caster, caster)
        yield aim._replace(spot=_forward_spot(field, caster)) if kind in AT_A_SPOT else aim
        return
    candidates = candidates_for(field, caster, spell)
    for target in filter(caster.in_spell_range, candidates):
        for victim in candidates if MAGIC[spell].needs_victim else [target]:
            aim = Aim(spell, caster, target, victim, target.at)
            if not aim_problem(field, aim):
                yield aim


def candidates_for(field: Field, caster: Fighter, spell: str) -> list[Fighter]:
    """The squads that a spell is meant for, in range or not."""
    kind = SPELLS[spell].target
    if kind is Target.ANY:
        return field.living()
    return field.side(caster.seat if kind is Target.ALLY else 1 - caster.seat)


def _forward_spot(field: Field, caster: Fighter) -> Point:
    enemy = min(field.enemies_of(caster), key=caster.gap_to)
    beyond_base = max(0.0, min(caster.spell_reach, caster.gap_to(enemy) - INCH))
    return toward(caster.at, enemy.at, caster.profile.radius + beyond_base)


def as_action(aim: Aim) -> Cast:
    kind = SPELLS[aim.spell].target
    return Cast(
        aim.caster.index,
        aim.spell,
        target=aim.target.index if kind in AT_A_SQUAD else None,
        victim=aim.victim.index if MAGIC[aim.spell].needs_victim else None,
        to=aim.spot if kind in AT_A_SPOT else None,
    )


def read_aim(field: Field, caster: Fighter, action: Cast) -> Aim:
    """Raises `IllegalAction` unless the cast is legal."""
    if problem := spell_problem(field, caster, action.spell):
        raise IllegalAction(problem)
    spell = SPELLS[action.spell]
    target = field.fighter(action.target) if spell.target in AT_A_SQUAD else caster
    victim = field.fighter(action.victim) if MAGIC[spell.id].needs_victim else target
    spot = action.to if spell.target in AT_A_SPOT else target.at
    if spot is None:
        raise IllegalAction(f"{spell.name} is cast at {spell.target.value}.")
    aim = Aim(spell.id, caster, target, victim, spot)
    if problem := aim_problem(field, aim):
        raise IllegalAction(problem)
    return aim


def cast(field: Field, aim: Aim, dice: Dice) -> int:
    """Returns the amount that the cast's odds are about."""
    casting, caster, first_event = plan_cast(field, aim), aim.caster, len(field.events)
    magic = MAGIC[aim.spell]
    expected = magic.mean_damage(field, aim, casting.contest) if field.track_luck else None

    successes, dispelled, pools = casting.roll.throw_against(
        dice, caster.name, casting.dispels, field.names[1 - caster.seat], "many successes are left"
    )
    left = successes - dispelled

    purpose = SUMMARIES[aim.spell][0].lower() + SUMMARIES[aim.spell][1:].removesuffix(".")
    text = f"{field.names[caster.seat]} casts {aim.name} ({purpose}) with {caster.name}"
    text += "" if aim.target is caster else f" at {aim.target.name}"
    text += f": {counted(successes, 'success', 'successes') if successes else 'no successes'}"
    text += f", {dispelled} dispelled." if dispelled else "."
    text += "" if left else " Nothing happens."
    mark = None if aim.spot == caster.at else Mark("cast", caster.at, aim.spot)
    target = "" if SPELLS[aim.spell].target in AT_A_SPOT else aim.target.id
    field.events.append(
        aim.event(text, caster, kind="cast", target=target, amount=left, pools=pools, mark=mark)
    )

    result = magic.resolve(field, aim, left, dice) if left else 0
    if expected is not None:
        field.note_luck(first_event, Luck(caster.seat, expected, result))
    return result
