"""The ASGI application.

Django runs as WSGI on a fixed pool of threads. A request then costs one thread hop and finds its
database connection open, where Django's own ASGI handler starts a thread and connects each time.
"""

import gc
import os

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import Receive, Scope, Send
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from armybuilder.site.uploads import WholeBodies

REQUEST_THREADS = 10

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "armybuilder.site.settings")
django = get_wsgi_application()

from armybuilder.models.catalogue import current_catalogue  # noqa: E402  (It needs Django set up.)
from battles.live.application import LiveApplication  # noqa: E402
from battles.live.shortcuts import Shortcuts  # noqa: E402

# With no limit on the queue of a reply's chunks, no thread waits for a slow reader.
threads = WSGIMiddleware(django, workers=REQUEST_THREADS, send_queue_size=0)  # type: ignore[arg-type]
live = LiveApplication(WholeBodies(Shortcuts(threads)))


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        threads.executor.submit(current_catalogue)  # So that the first search need not read it.
    await live(scope, receive, send)


# Load every view now, and spare the collector from ever going through all that in mid-request.
get_resolver().check()
gc.freeze()
# At the default of 700, one move in thirty waits for a collection that finds next to nothing.
# At 20,000, pages leave so much between collections that each takes 20 ms. The middle generation is
# kept small for the same reason, and the oldest, which holds every room, is seldom gone through.
gc.set_threshold(2_000, 1, 200)
