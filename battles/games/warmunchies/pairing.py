"""Throwing an attack's two pools, and pairing them off."""

from operator import gt

from armybuilder.rules.rulesets.warmunchies.pools import Tally
from armybuilder.rules.wording import counted
from battles.engine.dice import Dice
from battles.engine.events import Pool
from battles.engine.odds.paired import WORST_KEPT
from battles.games.warmunchies.attack import modifiers


def pair_off(
    dice: Dice, attacker: str, ours: Tally, defender: str, theirs: Tally
) -> tuple[int, tuple[Pool, ...]]:
    """The pairs that the attacker wins, and both pools unless the players gave just that."""
    asked = (
        f"Roll {_in_words(ours)} for {attacker}, and {_in_words(theirs)} for {defender}. Pair them "
        "off, highest first. Each pair that the attacker wins is 1 damage: how much?"
    )
    if (told := dice.total(asked, 0, min(ours.dice, theirs.dice))) is not None:
        return told, ()
    # Both pools are on the table before either side picks dice up again.
    faces = dice.pool(ours.dice, f"the attack of {attacker}")
    against = dice.pool(theirs.dice, f"the defence of {defender}")
    rerolled = _reroll(faces, ours.reroll_count, dice, attacker)
    rerolled_against = _reroll(against, theirs.reroll_count, dice, defender)
    won = tuple([i for i, beats in enumerate(map(gt, faces, against)) if beats])
    return len(won), (
        Pool(attacker, tuple(faces), 6, modifiers(ours), won, rerolled),
        Pool(defender, tuple(against), 6, modifiers(theirs), (), rerolled_against),
    )


def _in_words(pool: Tally) -> str:
    size, rerolls = counted(pool.dice, "die", "dice"), pool.reroll_count
    return f"{size} (it may reroll {rerolls})" if rerolls else size


def _reroll(faces: list[int], rerolls: int, dice: Dice, name: str) -> tuple[int, ...]:
    """Leaves the faces sorted, highest first. Returns those that were picked up."""
    faces.sort(reverse=True)
    if not rerolls:
        return ()
    low = tuple([face for face in faces[-rerolls:] if face < WORST_KEPT])
    faces[len(faces) - len(low) :] = dice.pool(len(low), f"the reroll of {name}")
    faces.sort(reverse=True)
    return low
