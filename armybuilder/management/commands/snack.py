from collections.abc import Iterator
from typing import Any

import msgspec
from django.core.management.base import CommandError, CommandParser

from armybuilder.management.base import ReportingCommand, prepare_database
from armybuilder.rules.labels.barcodes import read_barcode
from armybuilder.rules.labels.facts import CREDITS, allergen_text, facts_of, serving_text
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.warnings import warnings_for
from armybuilder.rules.rulesets.previews import EMPTY_ARMIES, preview_of
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS
from armybuilder.snacks.openfoodfacts.client import LookupFailed
from armybuilder.snacks.openfoodfacts.lookup import look_up


class Command(ReportingCommand):
    help = "Look a product up on Open Food Facts, and print its label and both stat lines."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("digits", nargs="+", metavar="BARCODE")

    def handle(self, *args: Any, digits: list[str], json: bool, **options: Any) -> None:
        typed = " ".join(digits)
        if (barcode := read_barcode(typed)) is None:
            raise CommandError(f"{typed[:40]!a} is not a barcode, which has 4 to 24 digits.")
        prepare_database()
        try:
            label = look_up(barcode).label
        except LookupFailed as error:
            raise CommandError(error) from error
        if json:
            questions = (preview_of(label, army).question for army in EMPTY_ARMIES)
            warnings = [*_warnings(label), *dict.fromkeys(filter(None, questions))]
            snack = msgspec.to_builtins(label)
            self.write_json({"barcode": label.barcode, "snack": snack, "warnings": warnings})
        else:
            self.stdout.write("\n".join(_lines(label)))


def _warnings(label: Label) -> list[str]:
    return [warning.text for warning in warnings_for(label)]


def _lines(label: Label) -> Iterator[str]:
    yield f"{label.name} ({label.brand})" if label.brand else label.name
    yield f"{label.barcode} · {FACTIONS[label.faction].name} · Serving: {serving_text(label)}"
    yield f"\n{'':20}{'Per 100 g':>14}{'Per serving':>14}"
    for fact in facts_of(label):
        yield f"{'  ' * fact.minor + fact.name:20}{fact.per_100g:>14}{fact.per_serving:>14}"
    yield f"\n{allergen_text(label)}\n"
    for army in EMPTY_ARMIES:
        preview = preview_of(label, army)
        yield f"{preview.name}: {', '.join(preview.figures) or preview.question}"
    yield from (f"Warning: {text}" for text in _warnings(label))
    if credit := CREDITS.get(label.source):
        yield f"\n{credit}"
