"""What makes a shared snack the same one when it is loaded again: its barcode, else its name."""

from armybuilder.rules.labels.barcodes import forms_of, read_barcode
from armybuilder.rules.labels.label import Label
from armybuilder.rules.plain_text import folded


def possible_keys(label: Label) -> list[str]:
    """Every key that this label's shared record might have."""
    barcode = read_barcode(label.barcode or "")
    return forms_of(barcode) if barcode else [key_of(label)]


def key_of(label: Label) -> str:
    return label.barcode or f"{label.source}/{folded(label.brand)}/{folded(label.name)}"[:600]
