"""The ASGI application.

Django runs as WSGI on a fixed pool of threads. A request then costs one thread hop and finds its
database connection open, where Django's own ASGI handler starts a thread and connects each time.
"""

import gc
import os

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from armybuilder.site.uploads import WholeBodies

REQUEST_THREADS = 10

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "armybuilder.site.settings")
django = get_wsgi_application()

from battles.live.application import LiveApplication  # noqa: E402  (It needs the models loaded.)
from battles.live.shortcuts import Shortcuts  # noqa: E402

# With no limit on the queue of a reply's chunks, no thread waits for a slow reader.
threads = WSGIMiddleware(django, workers=REQUEST_THREADS, send_queue_size=0)  # type: ignore[arg-type]
application = LiveApplication(WholeBodies(Shortcuts(threads)))

# Load every view now, and spare the collector from ever going through all that in mid-request.
get_resolver().check()
gc.freeze()
# At the default of 700, one move in thirty waits for a collection that finds next to nothing.
gc.set_threshold(20_000)
