"""Calls to the service, kept within its limits and unable to hold up the site."""

import math
import threading
from concurrent.futures import Future
from typing import Any, NamedTuple

import msgspec
import requests
from django.conf import settings
from msgspec import Raw

from armybuilder import __version__
from armybuilder.models import Throttle
from armybuilder.rules.plain_text import typed_words
from armybuilder.snacks.openfoodfacts.names import NAME_FIELDS, SEARCHED_LANGUAGES
from armybuilder.snacks.openfoodfacts.product import Product

READS_A_MINUTE = 15
SEARCHES_A_MINUTE = 10
DEADLINE_SECONDS = 8.0
CALLS_AT_ONCE = 3
HITS = 12

PRODUCT_FIELDS = (
    "code,product_name,generic_name,lang,brands,categories_tags,quantity,"
    "serving_size,serving_quantity,serving_quantity_unit,nutrition,nutriments,nutrition_data_per,"
    "allergens_tags,traces_tags,image_front_url,image_front_small_url,last_modified_t,"
    "ingredients_text,ingredients_text_en,ingredients_tags,schema_version," + NAME_FIELDS
)
_NO_SUCH_FOOD = ("product_not_found", "product_found_with_a_different_product_type")

_free_call_slots = threading.BoundedSemaphore(CALLS_AT_ONCE)


class LookupFailed(Exception):
    """Its message is for the player."""


class NotFound(LookupFailed):
    pass


class Busy(LookupFailed):
    def __init__(self, wait: float = 0) -> None:
        when = f"{math.ceil(wait)} seconds" if wait > 1 else "a minute"
        super().__init__(f"Open Food Facts is busy. Try again in {when}.")


class NoAnswer(LookupFailed):
    def __init__(self) -> None:
        super().__init__("Open Food Facts did not answer. Try again in a minute.")


class Offline(LookupFailed):
    """It is the server that has no connection. The player has one, or would not be told."""

    def __init__(self) -> None:
        super().__init__("No look-up was made: this site cannot reach Open Food Facts.")


class Hit(NamedTuple):
    barcode: str
    name: str
    brand: str


class _Result(msgspec.Struct):
    id: Any = None


class _Reply(msgspec.Struct):
    """The envelope of every version of the product API, and of the search."""

    status: Any = None
    result: _Result | None = None
    product: dict[str, Raw] | None = None
    hits: list[dict[str, Raw]] | None = None
    errors: Any = None
    timed_out: Any = None


def fetch_product(barcode: str) -> Product | None:
    """None only if the service says outright that it has no such food."""
    url = f"{settings.OFF_URL}/api/v3.5/product/{barcode}"
    status, reply = _call(url, {"fields": PRODUCT_FIELDS}, "reads", READS_A_MINUTE)
    if status == 200 and reply.product is not None:
        return _product(reply.product)
    said_no = reply.result.id in _NO_SUCH_FOOD if reply.result else reply.status == 0
    if status in (200, 404) and said_no:
        return None
    raise Busy


def search(text: str) -> list[Hit]:
    # Lower-case words alone mean nothing special to the service's query language.
    query = {"q": " ".join(typed_words(text)), "page": "1", "page_size": str(HITS)}
    query["fields"] = f"code,product_name,lang,brands,{NAME_FIELDS}"
    query["langs"] = ",".join(SEARCHED_LANGUAGES)
    status, reply = _call(f"{settings.OFF_SEARCH_URL}/search", query, "searches", SEARCHES_A_MINUTE)
    if status != 200 or reply.hits is None or reply.errors or reply.timed_out:
        raise Busy
    return [
        Hit(hit.barcode, hit.name or hit.brand or hit.barcode, hit.brand)
        for hit in map(_product, reply.hits)
        if hit.barcode
    ][:HITS]


def _product(fields: dict[str, Raw]) -> Product:
    try:
        return Product.from_json(msgspec.json.encode(fields))
    except (ValueError, RecursionError) as error:
        raise Busy from error


def _call(url: str, query: dict[str, str], kind: str, a_minute: int) -> tuple[int, _Reply]:
    try:
        response = _start(url, query, kind, a_minute).result(timeout=DEADLINE_SECONDS)
    except (TimeoutError, requests.Timeout) as error:
        raise NoAnswer from error
    except (requests.ConnectionError, ValueError) as error:  # The latter: an unusable address.
        raise Offline from error
    except requests.RequestException as error:
        raise Busy from error
    try:
        return response.status_code, msgspec.json.decode(response.content, type=_Reply)
    except (ValueError, RecursionError) as error:  # An error page, whatever its status says.
        raise Busy from error


def _start(url: str, query: dict[str, str], kind: str, a_minute: int) -> Future[requests.Response]:
    """Make the call on a thread, since a socket's time-out bounds neither DNS nor a slow drip."""
    future: Future[requests.Response] = Future()
    contact = f" ({settings.OFF_CONTACT})" if settings.OFF_CONTACT else ""
    headers = {"User-Agent": f"Warmunchies/{__version__}{contact}"}
    timeouts = (DEADLINE_SECONDS / 2, DEADLINE_SECONDS + 1)

    def run() -> None:
        try:
            response = requests.get(
                url, query, headers=headers, timeout=timeouts, allow_redirects=False
            )
        except Exception as error:
            _free_call_slots.release()
            future.set_exception(error)
        else:
            _free_call_slots.release()
            future.set_result(response)

    if not _free_call_slots.acquire(blocking=False):
        raise NoAnswer  # To the calls before this one.
    try:
        # The window is long enough that a slow call still falls in the service's own minute.
        seconds = 60 + DEADLINE_SECONDS
        if wait := Throttle.objects.take(f"openfoodfacts {kind}", limit=a_minute, seconds=seconds):
            raise Busy(wait)
        threading.Thread(target=run, name="openfoodfacts", daemon=True).start()
    except BaseException:
        _free_call_slots.release()
        raise
    return future
