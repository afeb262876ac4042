"""The ASGI application.

Django runs as WSGI on a fixed pool of threads. A request then costs one thread hop and finds its
database connection open, where Django's own ASGI handler starts a thread and connects each time.
"""

import gc
import os

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

REQUEST_THREADS = 10

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "armybuilder.site.settings")
django = get_wsgi_application()

from battles.live.application import LiveApplication  # noqa: E402  (It needs the models loaded.)

application = LiveApplication(WSGIMiddleware(django, workers=REQUEST_THREADS))  # type: ignore[arg-type]

# Load every view now, and spare the collector from ever going through all that in mid-request.
get_resolver().check()
gc.freeze()
