"""What a browser keeps, to read with no connection."""

import zlib
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

import armybuilder
import battles
from armybuilder import paths
from armybuilder.models import Army
from armybuilder.players.identity import current_player
from battles.boards import BOARDS

MOST_ROSTERS = 30
SOURCES = {".css", ".html", ".js", ".py", ".svg"}


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """The same for everyone. Its script lists the rosters that the browser really has."""
    context = {"boards": BOARDS.values(), "most_rosters": MOST_ROSTERS}
    return render(request, "offline.html", context)


@require_safe
@never_cache
def contents(request: HttpRequest) -> HttpResponse:
    """The service worker fetches a page again when its version changes, and drops any other."""
    player = current_player(request)
    rulebooks = [reverse("battles:rulebook", args=[game]) for game in BOARDS]
    armies = Army.objects.of(player).prefetch_related(None)[:MOST_ROSTERS]
    return JsonResponse(
        {
            "version": _site_version(),
            "has_player": player is not None,
            "pages": [reverse("offline"), reverse("battles:rulebooks"), *rulebooks],
            "rosters": [
                {
                    "name": str(army),
                    "version": army.revision,
                    "pages": [army.get_absolute_url(), reverse("armies:print", args=[army.pk])],
                }
                for army in armies
            ],
        }
    )


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker looks after only the pages below its own address, so it cannot be in /static/."""
    script = Path(str(finders.find("js/service_worker.js"))).read_bytes()
    return HttpResponse(script, content_type="text/javascript")


@cache
def _site_version() -> str:
    """The same in every worker and on every machine, and different after an upgrade."""
    folders = (Path(armybuilder.__file__).parent, Path(battles.__file__).parent, paths.TEMPLATES)
    files = (file for folder in folders for file in folder.rglob("*.*"))
    return str(sum(zlib.crc32(file.read_bytes()) for file in files if file.suffix in SOURCES))
