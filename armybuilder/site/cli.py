"""The `warmunchies` program."""

import os
import sys

from django import db
from django.core.management import execute_from_command_line

from armybuilder.site import faults


def manage(argv: list[str] | None = None) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "armybuilder.site.settings")
    # Labels hold marks such as µ, which a Windows pipe's code page may lack.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        execute_from_command_line(argv)
    except (db.Error, OSError) as error:
        if "--traceback" in (argv or sys.argv):
            raise
        # Here and not in a base class, so that Django's own commands are covered too.
        print(f"CommandError: {faults.describe(error)}", file=sys.stderr)
        sys.exit(1)


def main() -> None:
    """Run a management command; with none named, serve."""
    program, *arguments = sys.argv
    asks_about_program = arguments[:1] in (["-h"], ["--help"], ["--version"])
    if not asks_about_program and (not arguments or arguments[0].startswith("-")):
        arguments.insert(0, "serve")
    manage([program, *arguments])
