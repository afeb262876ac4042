"""How allergens get onto a label. None of these ever takes one off."""

from collections.abc import Iterable

from msgspec.structs import replace

from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.allergens.finding import in_order, read_ingredients, read_list
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, Label

_FIELDS = (
    *("allergens", "traces", "other_allergens"),
    *("checked_allergens", "found_allergens", "allergens_compared"),
)


def with_declared_allergens(
    label: Label, allergens: Iterable[str], traces: Iterable[str], ingredients: str = ""
) -> Label:
    """A new label, with what its source lists. An empty list means that nobody has entered any."""
    listed, possible, found = read_list(allergens), read_list(traces), read_ingredients(ingredients)
    label = replace(
        label,
        allergens=None if listed.contains is None else in_order(listed.contains),
        traces=in_order((*(possible.contains or ()), *possible.traces, *listed.traces)) or None,
    )
    return _added(label, found.contains, found.traces, listed.others + possible.others)


def with_allergen_ids(label: Label) -> Label:
    """With ids in place of the words that a file gave, and those that have none set apart."""
    listed, possible = read_list(label.allergens or ()), read_list(label.traces or ())
    label = replace(
        label,
        allergens=listed.contains if label.allergens else label.allergens,
        traces=possible.contains if label.traces else label.traces,
    )
    return _added(label, (), listed.traces + possible.traces, listed.others + possible.others)


def with_added_allergens(label: Label, record: Label) -> Label:
    """With any allergen of the shared record that it lacks, even if a player corrected it.

    The record's word that there are no more is taken only for the same barcode.
    """
    if label == record:
        return label
    had, known = allergens_of(label), allergens_of(record)
    is_same_pack = label.barcode is not None and label.barcode == record.barcode
    if is_same_pack and known.is_complete and not had.is_complete:
        whole = _joined(label.allergens, (*label.found_allergens, *(record.allergens or ())))
        label = _with_whole_list(label, whole)
    return _added(
        label,
        [id for id in known.contains if id not in had.contains],
        [id for id in known.traces if id not in had.contains + had.traces],
        [other for other in known.others if other not in had.others],
    )


def with_pack_checked(label: Label, contains: Iterable[str], traces: Iterable[str]) -> Label:
    """With everything that a player read on the pack, so that the rest is not listed."""
    had = allergens_of(label)
    whole = in_order((*had.contains, *contains))
    return replace(
        _with_whole_list(label, whole),
        traces=in_order({*had.traces, *traces}.difference(whole)) or None,
        other_allergens=(),
        checked_allergens=had.others,
    )


def keeping_allergens_of(label: Label, other: Label) -> Label:
    """A newer edition of a label, which keeps all that was known of the other's allergens."""
    kept = replace(label, **{name: getattr(other, name) for name in _FIELDS})
    had, has = allergens_of(other), allergens_of(kept)
    return _added(kept, [id for id in had.contains if id not in has.contains], (), ())


def _with_whole_list(label: Label, allergens: tuple[str, ...]) -> Label:
    compared = label.source == OPEN_FOOD_FACTS
    return replace(label, allergens=allergens, found_allergens=(), allergens_compared=compared)


def _added(
    label: Label, contains: Iterable[str], traces: Iterable[str], others: Iterable[str]
) -> Label:
    """Knowing of one allergen does not make an unknown list known."""
    field = "found_allergens" if label.allergens is None else "allergens"
    return replace(
        label,
        traces=_joined(label.traces, traces) or label.traces,
        other_allergens=_joined(label.other_allergens, others),
        **{field: _joined(getattr(label, field), contains)},
    )


def _joined(first: Iterable[str] | None, second: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*(first or ()), *second)))
