"""How a label's serving comes apart into pieces, which both rulesets start from."""

from fractions import Fraction

from armybuilder.rules.labels.label import Label, exact

GLASS_GRAMS = 44


def is_poured(label: Label) -> bool:
    """Whether it is a drink with no measure of its own, and so is played by the glass."""
    return label.faction == "alcohol" and label.piece_grams is None


def grams_a_piece(label: Label) -> Fraction | None:
    return Fraction(GLASS_GRAMS) if is_poured(label) else label.piece_grams


def serving_grams(label: Label) -> Fraction | None:
    return exact(label.serving_g) if label.serving_g else grams_a_piece(label)


def missing_from(label: Label) -> tuple[str, ...]:
    """The fields that a player must fill in before this snack can be priced."""
    if grams_a_piece(label):
        return ()
    return tuple(name for name in ("serving_g", "pieces_per_serving") if not getattr(label, name))
