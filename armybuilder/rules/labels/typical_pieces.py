"""What a piece usually weighs, for a label that counts none."""

from msgspec.structs import replace

from armybuilder.rules.labels.kinds import shown_kind
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pieces import missing_from

# In grams, by kind. Bars, cakes and the like come in too many sizes to have a typical one.
_TYPICAL_GRAMS = {
    "bean": 1.2,
    "bear": 2.3,
    "button": 1,
    "chip": 1.9,
    "cracker": 3.2,
    "gumdrop": 3.6,
    "marshmallow": 7,
    "nut": 1.2,
    "pretzel": 2.5,
    "sandwich_cookie": 12,
    "tortilla": 2.4,
    "truffle": 12,
    "worm": 8,
}


def with_typical_piece(label: Label) -> Label | None:
    """The estimate to offer, if the label lacks only its count and its shape is known."""
    if missing_from(label) != ("pieces_per_serving",):
        return None
    grams = _TYPICAL_GRAMS.get(shown_kind(label) or ("chip" if label.faction == "chips" else ""))
    return with_estimated_piece(label, grams) if grams else None


def with_estimated_piece(label: Label, grams: float) -> Label:
    """A serving is a whole number of pieces, unless it is part of a large one."""
    count = (label.serving_g or grams) / grams
    pieces = float(round(count)) if count > 0.75 else round(count, 2) or 0.01
    return replace(label, pieces_per_serving=pieces, estimated=True)
