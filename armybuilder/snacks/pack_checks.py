"""Saving what a player read on a pack, to their own snack and the units made of it."""

from collections.abc import Sequence

from django.db import transaction

from armybuilder.models import Army, Player, Snack
from armybuilder.rules.armies.labels import labels_in
from armybuilder.rules.armies.units import with_labels
from armybuilder.rules.labels.allergens.declaring import with_added_allergens, with_pack_checked
from armybuilder.rules.labels.corrections import corrected_label
from armybuilder.rules.labels.label import Label


@transaction.atomic
def save_check(
    snack: Snack, player: Player, contains: Sequence[str], traces: Sequence[str], army: Army | None
) -> Snack:
    """Gives their copy. `army` is the one that this pack is for; their others may use another."""
    own = snack.copy_for(player, with_pack_checked(snack.label, contains, traces))
    pack = own.label

    def update(label: Label, is_this_pack: bool) -> Label | None:
        if corrected_label(label, pack, pack) is None:
            return None
        label = with_added_allergens(label, pack)
        return with_pack_checked(label, (), ()) if is_this_pack else label

    for each in Army.objects.of(player):
        is_this_pack = each == army
        labels = labels_in(each.as_rules())
        if all(update(label, is_this_pack) in (None, label) for label in labels):
            continue
        each.touch()
        for unit in each.units.order_by("position"):  # Read again, now that the army is locked.
            before = unit.as_rules()
            updates = [update(squad.label, is_this_pack) for squad in before.squads]
            if any(updates):
                unit.become(with_labels(before, updates))
    return own
