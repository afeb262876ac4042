import os
import socket
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import connection

from armybuilder.management.base import RefusingCommand, prepare_database
from armybuilder.site import addresses

EVERY_INTERFACE = ("0.0.0.0", "::")


class Command(RefusingCommand):
    help = "Migrate, load the pantry and serve."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", help="The address to listen on; 127.0.0.1 by default.")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="Processes; needs PostgreSQL.")
        parser.add_argument("--lan", action="store_true", help="Let phones on this network join.")

    def handle(
        self, *args: Any, host: str | None, port: int, workers: int, lan: bool, **options: Any
    ) -> None:
        host = host or (EVERY_INTERFACE[0] if lan else "127.0.0.1")
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        if workers > 1 and connection.vendor != "postgresql":
            raise CommandError(
                "More than one worker needs DATABASE_URL on PostgreSQL, which carries each move "
                "to the other processes."
            )
        _check_free(host, port)
        address = settings.PUBLIC_URL or _adopt_own_address(host, port, lan=lan)
        prepare_database()
        connection.close()

        if lan:
            segno.make(address, micro=False).terminal(compact=True, border=2)
        self.stdout.write(f"Warmunchies is served at {address}  (Ctrl-C stops it)")
        self.stdout.flush()
        uvicorn.run(
            "armybuilder.site.asgi:application",
            host=host,
            port=port,
            workers=workers,
            ws="none",
            lifespan="on",
            log_level="warning",
            timeout_keep_alive=30,
            timeout_graceful_shutdown=10,
        )


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from error


def _adopt_own_address(host: str, port: int, *, lan: bool) -> str:
    """With no public address set, links lead to the address served."""
    reachable = addresses.lan_address() if host in EVERY_INTERFACE else host
    if reachable is None and lan:
        raise CommandError("This machine is on no network, so no phone could join.")
    reachable = addresses.in_url(reachable or "127.0.0.1")
    address = f"http://{reachable}:{port}"
    if reachable not in addresses.LOOPBACK_HOSTS:
        # This process has read its settings already; workers will read the environment.
        os.environ["WARMUNCHIES_PUBLIC_URL"] = settings.PUBLIC_URL = address
        settings.ALLOWED_HOSTS = addresses.allowed_hosts(address)
    return address
