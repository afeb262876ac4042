"""The pantry panel: searching here, asking Open Food Facts, and scanning barcodes."""

from collections.abc import Iterator

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict, StreamingHttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header, urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from armybuilder.forms.snacks import SearchForm
from armybuilder.models import Snack
from armybuilder.players.rate_limits import rate_limited
from armybuilder.rules.labels.barcodes import read_barcode
from armybuilder.rules.limits import MAX_BAGFUL
from armybuilder.snacks.links import army_being_built
from armybuilder.snacks.openfoodfacts import lookup
from armybuilder.snacks.openfoodfacts.client import LookupFailed
from armybuilder.snacks.pantry_panel import PantryPanel
from armybuilder.snacks.photos.barcodes import barcode_in
from armybuilder.snacks.photos.opening import UnreadablePhoto, open_photo

DOWNLOAD_BATCH = 1000
LICENCE = {
    "source": "Open Food Facts, https://world.openfoodfacts.org",
    "licence": "ODbL 1.0, https://opendatacommons.org/licenses/odbl/1-0/",
    "contents_licence": "DbCL 1.0, https://opendatacommons.org/licenses/dbcl/1-0/",
}


@require_safe
@vary_on_headers("HX-Request")
@never_cache  # Or Back would show the list of an earlier diet.
def pantry(request: HttpRequest) -> HttpResponse:
    panel = PantryPanel(request, army_being_built(request), request.GET)
    return _show(panel, "continued" if panel.is_continued else "results")


@require_POST
@rate_limited("look-ups", per_minute=60)
def ask(request: HttpRequest) -> HttpResponse:
    return _show(_panel_after_lookup(request, SearchForm(request.POST).query))


@require_POST
@rate_limited("photos", per_minute=30)
def photo(request: HttpRequest) -> HttpResponse:
    try:
        barcode = barcode_in(open_photo(request.FILES.get("photo")))
    except UnreadablePhoto as error:
        return _show(PantryPanel(request, army_being_built(request), failure=str(error)))
    return _show(_panel_after_lookup(request, barcode), "scanned")


@require_POST
@rate_limited("camera frames", per_minute=300)
def frame(request: HttpRequest) -> HttpResponse:
    """What a live camera sees. Most frames have nothing to read, which is no fault."""
    try:
        barcode = barcode_in(open_photo(request.FILES.get("photo")), is_frame=True)
    except UnreadablePhoto:
        return JsonResponse({"barcode": None})
    return JsonResponse({"barcode": barcode})


@require_POST
@rate_limited("look-ups", per_minute=60)
def bagful(request: HttpRequest) -> HttpResponse:
    """The barcodes that the page has scanned in a row. Only the one to `ask` about is looked up."""
    army, asked = army_being_built(request), read_barcode(request.POST.get("ask", ""))
    barcodes = map(read_barcode, request.POST.get("barcodes", "").split()[:MAX_BAGFUL])
    panels = [
        _panel_after_lookup(request, barcode)
        if barcode == asked
        else PantryPanel(request, army, QueryDict(f"q={barcode}"))
        for barcode in dict.fromkeys(filter(None, barcodes))
    ]
    context = {"army": army, "panels": panels, "credits": any(each.needs_credit for each in panels)}
    return render(request, "armybuilder/snacks/scanner.html#bagful", context)


@require_safe
def download(request: HttpRequest) -> StreamingHttpResponse:
    """The licence asks that a database made from Open Food Facts be offered back."""
    disposition = content_disposition_header(True, "open-food-facts-snacks.json")
    headers = {"Content-Disposition": disposition}
    return StreamingHttpResponse(_cached_snacks(), "application/json", headers=headers)


def _panel_after_lookup(request: HttpRequest, query: str) -> PantryPanel:
    panel = PantryPanel(request, army_being_built(request), QueryDict(urlencode({"q": query})))
    try:
        if not panel.barcode:
            panel.hits = lookup.search(query)
        else:
            lookup.look_up(panel.barcode)
    except LookupFailed as error:
        is_known_here = panel.barcode and panel.listings  # The player has typed it in before.
        panel.failure = "" if is_known_here else str(error)
    return panel


def _show(panel: PantryPanel, fragment: str = "results") -> HttpResponse:
    is_fragment = panel.request.headers.get("HX-Request")
    template = f"results.html#{fragment}" if is_fragment else "pantry.html"
    context = {"panel": panel, "army": panel.army}
    return render(panel.request, f"armybuilder/snacks/{template}", context)


def _cached_snacks() -> Iterator[bytes]:
    """A query for each batch, so that a slow download keeps no cursor open."""
    yield msgspec.json.encode(LICENCE)[:-1] + b',"snacks":[\n'
    snacks = Snack.objects.from_open_food_facts().order_by("id").values_list("id", "data")
    last = 0
    while batch := list(snacks.filter(id__gt=last)[:DOWNLOAD_BATCH]):
        yield b",\n" * bool(last) + b",\n".join(msgspec.json.encode(data) for _, data in batch)
        last = batch[-1][0]
    yield b"\n]}\n"
