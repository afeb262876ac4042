from typing import Any

import uvicorn
from django.core.management.base import BaseCommand, CommandParser

from armybuilder.management.base import prepare_database


class Command(BaseCommand):
    help = "Migrate, load the pantry and serve."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        prepare_database()
        self.stdout.write(f"Warmunchies is ready at http://{host}:{port}")
        uvicorn.run("armybuilder.site.asgi:application", host=host, port=port, log_level="warning")
