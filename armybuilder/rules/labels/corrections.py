"""Passing a corrected or a newer label on to the copies of it that units keep."""

from msgspec.structs import replace

from armybuilder.rules.labels.allergens.declaring import keeping_allergens_of, with_added_allergens
from armybuilder.rules.labels.label import Label


def corrected_label(label: Label, old: Label, new: Label) -> Label | None:
    """What `label` becomes when `old` is corrected to `new`, or None if it is another snack.

    It keeps its price, and its own faction, maker and allergens unless those were corrected.
    """
    if not is_same_snack(label, old):
        return None
    if keeping_allergens_of(new, old) == new:
        new = with_added_allergens(new, label)
    return replace(
        new,
        faction=label.faction if new.faction == old.faction else new.faction,
        maker=label.maker if new.maker == old.maker else new.maker,
        pack_g=label.pack_g,
        pack_price=label.pack_price,
    )


def is_same_snack(one: Label, other: Label) -> bool:
    if one.barcode or other.barcode:
        return one.barcode == other.barcode
    measures = (one.serving_g, other.serving_g), (one.pieces_per_serving, other.pieces_per_serving)
    # A measure that only one has was asked for on its card.
    agree = all(ours == theirs for ours, theirs in measures if ours and theirs)
    return agree and (one.name, one.brand, one.per_100g) == (
        other.name,
        other.brand,
        other.per_100g,
    )


def updated_label(frozen: Label, current: Label | None) -> Label | None:
    """What a unit's label would be with the shared snack's figures, or None if no different."""
    if current is None or frozen.corrected or frozen.source != current.source:
        return None
    is_better = current.piece_grams and (frozen.estimated or not current.estimated)
    piece = current if is_better else frozen
    update = replace(
        keeping_allergens_of(current, with_added_allergens(frozen, current)),
        faction=frozen.faction,
        maker=frozen.maker,
        pack_g=frozen.pack_g,
        pack_price=frozen.pack_price,
        serving_g=piece.serving_g,
        pieces_per_serving=piece.pieces_per_serving,
        estimated=piece.estimated,
    )
    return None if update == frozen else update
