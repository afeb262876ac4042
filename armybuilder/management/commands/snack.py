from typing import Any

import msgspec
from django.core.management.base import CommandError, CommandParser

from armybuilder.management.base import ReportingCommand, prepare_database
from armybuilder.management.label_text import label_lines, warning_texts
from armybuilder.rules.labels.barcodes import read_barcode
from armybuilder.rules.rulesets.previews import EMPTY_ARMIES, preview_of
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
            warnings = [*warning_texts(label), *dict.fromkeys(filter(None, questions))]
            snack = msgspec.to_builtins(label)
            self.write_json({"barcode": label.barcode, "snack": snack, "warnings": warnings})
        else:
            self.stdout.write("\n".join(label_lines(label)))
