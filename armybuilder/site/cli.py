"""The `warmunchies` program."""

import os
import sys

from django.core.management import execute_from_command_line


def manage(argv: list[str] | None = None) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "armybuilder.site.settings")
    # Labels hold marks such as µ, which a Windows pipe's code page may lack.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    execute_from_command_line(argv)


def main() -> None:
    """Run a management command; with none named, serve."""
    program, *arguments = sys.argv
    asks_about_program = arguments[:1] in (["-h"], ["--help"], ["--version"])
    if not asks_about_program and (not arguments or arguments[0].startswith("-")):
        arguments.insert(0, "serve")
    manage([program, *arguments])
