"""A label as the commands print it."""

from collections.abc import Iterator

from armybuilder.rules.labels.facts import CREDITS, allergen_text, facts_of, serving_text
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.warnings import warnings_for
from armybuilder.rules.rulesets.previews import EMPTY_ARMIES, preview_of
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS


def warning_texts(label: Label) -> list[str]:
    return [warning.text for warning in warnings_for(label)]


def label_lines(label: Label) -> Iterator[str]:
    yield f"{label.name} ({label.brand})" if label.brand else label.name
    about = (label.barcode, FACTIONS[label.faction].name, f"Serving: {serving_text(label)}")
    yield " · ".join(filter(None, about))
    yield f"\n{'':20}{'Per 100 g':>14}{'Per serving':>14}"
    for fact in facts_of(label):
        yield f"{'  ' * fact.minor + fact.name:20}{fact.per_100g:>14}{fact.per_serving:>14}"
    yield f"\n{allergen_text(label)}\n"
    for army in EMPTY_ARMIES:
        preview = preview_of(label, army)
        yield f"{preview.name}: {', '.join(preview.figures) or preview.question}"
    yield from (f"Warning: {text}" for text in warning_texts(label))
    if credit := CREDITS.get(label.source):
        yield f"\n{credit}"
