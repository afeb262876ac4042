"""What an undamaged Warmunchies unit can attack with, in the open: the figures on its card."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from armybuilder.rules.rulesets.warmunchies.pools import (
    RANGE_STEP,
    Attackers,
    Tally,
    attack_changes,
    count_attackers,
)
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES, SpecialRule


class IdenticalModels(NamedTuple):
    """Models of one snack."""

    part: int  # Its place in the unit.
    dice: int
    models: int
    rules: tuple[str, ...]


class Group(NamedTuple):
    """Models that attack together."""

    members: tuple[IdenticalModels, ...]
    unit_dice: int


@lru_cache(maxsize=1024)  # Every edit prices the whole army.
def shooting_ranges(group: Group) -> tuple[tuple[int, int], ...]:
    """Each part's place, and the inches at which it has no die left. 0 is melee only."""

    def range_of(index: int) -> int:
        far = range(1, 2 * group.members[index].dice + 1)
        steps = bisect_left(far, True, key=lambda steps: not _dice(group, steps)[index])
        return far[steps] * RANGE_STEP if steps else 0

    return tuple((member.part, range_of(index)) for index, member in enumerate(group.members))


def has_melee_dice(group: Group) -> bool:
    return any(_dice(group, steps=0))


def _dice(group: Group, steps: int) -> list[int]:
    """What each member rolls at so many steps of range, using any rule that doubles its dice."""
    tally, applied, rolled = Tally(0), set[SpecialRule](), []
    for _, dice, models, ids in group.members:
        rules = [SPECIAL_RULES[id] for id in ids]
        attackers = Attackers(
            [(dice, models)],
            attack_changes(rules, melee=not steps),
            doubled_by=[rule for rule in rules if rule.can_double(group.unit_dice)],
            losses=[("range", steps)],
        )
        rolled.append(count_attackers(tally, attackers, applied))
    return rolled
