"""What the `warmunchies` subcommands share."""

import json
from typing import Any, NoReturn

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from armybuilder.models import Snack
from armybuilder.rules.labels.pantry import branded_labels, pantry_labels


def prepare_database() -> None:
    """Bring the database up to date, so that every command works on an empty data folder."""
    call_command("migrate", verbosity=0, interactive=False)
    Snack.objects.load_pantry([*pantry_labels(), *branded_labels()])


class RefusingCommand(BaseCommand):
    """A bad argument, or a `CommandError`, is one line on standard error and exit status 1."""

    requires_system_checks = ()

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def refuse(message: str) -> NoReturn:
            if parser.called_from_command_line:
                parser.exit(1, f"{subcommand}: {message}\n")
            raise CommandError(message)

        # Left alone, argparse prints its usage too, and exits with status 2.
        parser.error = refuse  # type: ignore[method-assign]
        return parser


class ReportingCommand(RefusingCommand):
    """A command that prints for people, or one JSON object with `--json`."""

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.add_argument("--json", action="store_true", help="Print one JSON object.")
        return parser

    def write_json(self, report: dict[str, Any]) -> None:
        self.stdout.write(json.dumps(report))
