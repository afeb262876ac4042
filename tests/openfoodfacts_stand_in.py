"""A loopback server that behaves as Open Food Facts does. Its products are made up.

with StandIn() as service, Server(data_dir, **service.environment): ...
"""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pytest

BEARS = "0012345678905"  # "Jungle Gummy Bears", with a whole label.
CRISPS = "4000000000013"  # "Paprika Crisps", whose serving counts no pieces.
UNKNOWN = "4000000000020"
ERROR_PAGE = b"<!DOCTYPE html><html><body><h1>Page temporarily unavailable</h1></body></html>"


def nutrient_set(nutrients, per="100g", **fields):
    """`nutrients` maps names to grams, or to whole entries."""
    units = {"energy-kcal": "kcal", "energy-kj": "kJ", "energy": "kJ"}
    entries = {
        name: value if isinstance(value, dict) else {"value": value, "unit": units.get(name, "g")}
        for name, value in nutrients.items()
    }
    basics = {"per": per, "preparation": "as_sold", "source": "packaging"}
    return {**basics, "nutrients": entries, **fields}


def product(code, name, nutrients, **fields):
    nutrition = {"aggregated_set": nutrient_set(nutrients), "input_sets": [nutrient_set(nutrients)]}
    return {"code": code, "product_name": name, "nutrition": nutrition, **fields}


PRODUCTS = {
    BEARS: product(
        BEARS,
        "Jungle Gummy Bears",
        {"energy-kcal": 340, "fat": 0, "carbohydrates": 78, "sugars": 46, "proteins": 7}
        | {"salt": 0.1, "vitamin-c": 0.03},
        brands="Haribo",
        serving_size="12 pieces (30 g)",
        categories_tags=["en:snacks", "en:candies", "en:gummi-candies"],
        allergens_tags=["en:gluten"],
    ),
    CRISPS: product(
        CRISPS,
        "Paprika Crisps",
        {"energy-kcal": 530, "fat": 33, "carbohydrates": 50, "proteins": 6, "salt": 1.5},
        brands="Knusper",
        serving_size="30 g",
        categories_tags=["en:snacks", "en:crisps"],
    ),
}


class Call(NamedTuple):
    path: str
    query: dict
    user_agent: str
    time: float


class StandIn:
    """Set `reply` to a (status, body) for every call, or `hanging` for no answer at all."""

    def __init__(self, products=PRODUCTS):
        self.products = dict(products)
        self.calls = []
        self.reply = None
        self.hanging = False
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.environment = {"WARMUNCHIES_OFF_URL": self.url, "WARMUNCHIES_OFF_SEARCH_URL": self.url}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.005], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def answer(self, call):
        self.calls.append(call)
        if self.hanging:
            self._closing.wait()
            return 504, ERROR_PAGE
        if self.reply:
            return self.reply
        is_search = call.path == "/search"
        alike = [each for each in self.calls if (each.path == "/search") == is_search]
        if sum(each.time > call.time - 60 for each in alike) > (10 if is_search else 15):
            return 429, ERROR_PAGE
        if is_search:
            return self._search(call.query)
        if call.path.startswith("/api/v3.5/product/"):
            return self._product(call.path.rpartition("/")[2], call.query)
        return 404, ERROR_PAGE

    def _product(self, asked, query):
        code = asked.lstrip("0")
        code = code.zfill(8 if len(code) <= 8 else 13)
        if code not in self.products:
            return 404, {"code": code, "status": "failure", "result": {"id": "product_not_found"}}
        return 200, {
            "code": code,
            "status": "success" if code == asked else "success_with_warnings",
            "result": {"id": "product_found"},
            "product": _only(self.products[code], query),
        }

    def _search(self, query):
        if set(query["q"]) & set(':"()[]{}\\/'):
            return 200, {"errors": [{"title": "QueryAnalysisError"}]}
        hits = [
            _only({**each, "brands": each.get("brands", "").split(",")}, query)
            for each in self.products.values()
            if all(word in _searched_name(each, query) for word in query["q"].split())
        ]
        return 200, {"hits": hits, "count": len(hits), "page": 1, "timed_out": False}


@pytest.fixture
def service(db, settings):
    """The stand-in, for code that runs in the test's own process."""
    with StandIn() as stand_in:
        settings.OFF_URL = settings.OFF_SEARCH_URL = stand_in.url
        yield stand_in
    for thread in threading.enumerate():
        if thread.name == "openfoodfacts":
            thread.join()


def _searched_name(record, query):
    names = {record.get("lang", "en"): record.get("product_name", "")}
    languages = query.get("langs", "en").split(",")
    fields = (record.get(f"product_name_{each}", names.get(each, "")) for each in languages)
    return " ".join(fields).lower()


def _only(record, query):
    return {name: value for name, value in record.items() if name in query["fields"].split(",")}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        call = Call(url.path, dict(parse_qsl(url.query)), self.headers["User-Agent"], time.time())
        status, body = self.server.stand_in.answer(call)
        is_page = isinstance(body, bytes)
        content = body if is_page else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        self.send_header("Content-Length", str(len(content)))
        with suppress(ConnectionError):  # The caller gave up on a hanging call.
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *arguments):
        pass
