"""Importing a dump of full-size rows, and searching 100,000 snacks. All products are made up.

It runs on SQLite, or in scratch databases of the PostgreSQL that DATABASE_URL names.
"""

import gzip
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, nullcontext, suppress
from importlib import import_module
from pathlib import Path
from statistics import median, quantiles

import psutil

from tests import postgres
from tests.openfoodfacts_stand_in import nutrient_set
from tests.server import ROOT

ROW_BYTES = 40_000
DUMP_ROWS = 50_000
STORED = 100_000
KINDS = {
    "gummy bears": "gummi-candies",
    "milk chocolate": "chocolates",
    "potato chips": "crisps",
    "cookies": "biscuits",
    "crème caramels": "candies",
    "protein bar": "bars",
}
INGREDIENTS = ["sugar", "wheat flour", "cocoa butter", "whole milk powder", "soy lecithin", "salt"]
QUERIES = [
    *("", "g", "gu", "gum", "gummy", "gummy b", "bears gummy", "CHOCOLATE milk", "creme"),
    *("kit kat", "reese's", "protein bar", "no such snack", "zzz", "chips qqq", "4000000012345"),
    *("snikers", "m and m", "gummybears", "choclate", "potatoe chipps", "dorritoes nacho"),
    *("cookeis", "sourpatchkids", "haribo gummy bears", "protien bars"),
]
FILTERS = [{}, {"faction": "chips"}, {"spell": "iron", "without": "milk"}, {"maker": "haribo"}]

draw = random.Random(1)
NAMES = ["".join(draw.choices("aeioubcdfgklmnprst", k=draw.randint(4, 9))) for _ in range(40_000)]
WORDS = NAMES[:4000]


def made_up_product(number):
    kind, category = draw.choice(list(KINDS.items()))
    fat, carbs, pieces = draw.randint(0, 30), draw.randint(40, 60), draw.randint(1, 20)
    nutrients = {"energy-kcal": 9 * fat + 4 * carbs + 20, "fat": fat, "carbohydrates": carbs}
    nutrients |= {"saturated-fat": fat / 2, "sugars": carbs / 2, "fiber": 2, "proteins": 5}
    nutrients |= {"salt": 0.5, "sodium": 0.2, "iron": draw.random() / 200, "calcium": 0.1}
    ingredients = [*draw.sample(INGREDIENTS, 5), *draw.sample(WORDS, 20)]
    product = {
        "code": str(4_000_000_000_000 + number),
        "product_name": " ".join([*draw.sample(NAMES, draw.randint(1, 3)), kind]).title(),
        "brands": draw.choice(WORDS).title(),
        "serving_size": f"{pieces} pieces ({draw.randint(20, 60)} g)",
        "categories_tags": ["en:snacks", "en:sweet-snacks", f"en:{category}"],
        "allergens_tags": draw.sample(["en:milk", "en:gluten", "en:nuts"], draw.randint(0, 2)),
        "ingredients_text": ", ".join(ingredients) + ". May contain peanuts and sesame.",
        "ingredients_tags": [f"en:{each.replace(' ', '-')}" for each in ingredients],
        "images": {"front_en": {"rev": "4"}, **{str(n): {"sizes": {"100": 75}} for n in range(9)}},
        "last_modified_t": 1_700_000_000,
    }
    if number % 2:
        sets = {"aggregated_set": nutrient_set(nutrients), "input_sets": [nutrient_set(nutrients)]}
        return product | {"nutrition": sets}
    suffixes = ("", "_100g", "_serving", "_value", "_unit")
    flat = {name + suffix: value for name, value in nutrients.items() for suffix in suffixes}
    return product | {"nutriments": flat}


def bulk():
    """The ingredients, scores and tags that make up most of a real row."""
    fields = {}
    while len(text := json.dumps(fields)) < ROW_BYTES - 1500:
        fields[f"{draw.choice(WORDS)}_tags"] = [f"en:{word}" for word in draw.sample(WORDS, 12)]
        fields[draw.choice(WORDS)] = [
            {"id": f"en:{word}", "percent_estimate": draw.random(), "text": word, "vegan": "yes"}
            for word in draw.sample(WORDS, 6)
        ]
    return text


def write_dump(path, rows, *, full_size):
    bulks = [f", {bulk()[1:]}" if full_size else "}" for _ in range(10)]
    with gzip.open(path, "wt", compresslevel=1) as file:
        for number in range(rows):
            file.write(f"{json.dumps(made_up_product(number))[:-1]}{bulks[number % 10]}\n")
    return path


@contextmanager
def empty_database(data_dir):
    with postgres.scratch_database() if postgres.SERVER_URL else nullcontext("") as url:
        os.environ.update(WARMUNCHIES_DATA_DIR=str(data_dir), DATABASE_URL=url)
        yield


def run_import(dump):
    """The seconds and peak megabytes of the whole command, with its start-up and its reader."""
    command = [sys.executable, "manage.py", "import_snacks", dump, "--json"]
    started, peaks = time.perf_counter(), {}
    process = psutil.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            for each in (process, *process.children()):
                peaks[each.pid] = max(peaks.get(each.pid, 0), each.memory_info().rss)
        time.sleep(0.1)
    if process.returncode:
        sys.exit("The import failed.")
    return time.perf_counter() - started, sum(peaks.values()) / 2**20


def measure_import(folder):
    for rows in (DUMP_ROWS // 10, DUMP_ROWS):
        dump = write_dump(folder / f"{rows}.jsonl.gz", rows, full_size=True)
        with empty_database(folder / f"data-{rows}"):
            seconds, megabytes = run_import(dump)
        print(f"import of {rows:,} rows of 40 kB: {megabytes:.0f} MB (target: under 200, and flat)")
    print(f"  {rows / seconds:,.0f} rows a second, with start-up (target: 2,000 or more)")


def measure_search(folder):
    run_import(write_dump(folder / "many.jsonl.gz", STORED, full_size=False))

    from django.test import Client
    from django.urls import reverse

    import_module("armybuilder.site.asgi")  # Sets Django up as the server does.
    from armybuilder.models import Army, Player, Snack
    from armybuilder.models.catalogue import current_catalogue
    from armybuilder.players.identity import GUEST_COOKIE

    def read_catalogue(when):
        started = time.perf_counter()
        current_catalogue()
        print(f"reading the catalogue {when}: {1000 * (time.perf_counter() - started):.0f} ms")

    before = psutil.Process().memory_info().rss
    read_catalogue("at start-up")
    print(f"  it added {(psutil.Process().memory_info().rss - before) / 2**20:.0f} MB")
    Snack.objects.earliest("id").save()
    read_catalogue("after a change to a full block")

    player = Player.objects.create()
    client = Client(headers={"Host": "localhost", "HX-Request": "true"})
    client.cookies[GUEST_COOKIE] = player.key
    for ruleset, allergies in (("warmunchies", []), ("lite", []), ("warmunchies", ["milk"])):
        Player.objects.update(allergies=allergies)
        army = Army.objects.create(owner=player, ruleset=ruleset)
        wall, cpu = [], []
        for query in QUERIES * 3:
            for filters in FILTERS:
                started, cpu_started = time.perf_counter(), time.process_time()
                page = client.get(
                    reverse("snacks:pantry"), {"q": query, "army": army.id, **filters}
                )
                wall.append(1000 * (time.perf_counter() - started))
                cpu.append(1000 * (time.process_time() - cpu_started))
                assert page.status_code == 200
        print(
            f"search of {Snack.objects.count():,} snacks, {ruleset}, allergies {allergies}: "
            f"median {median(wall):.1f} ms, "
            f"p95 {quantiles(wall, n=20)[-1]:.1f} ms (target: under 20); "
            f"p95 of first askings {quantiles(wall[: len(wall) // 3], n=20)[-1]:.1f} ms; "
            f"p95 of CPU time {quantiles(cpu, n=20)[-1]:.1f} ms"
        )


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "armybuilder.site.settings"
    with tempfile.TemporaryDirectory() as folder:
        measure_import(Path(folder))
        with empty_database(Path(folder) / "data"):
            measure_search(Path(folder))


if __name__ == "__main__":
    main()
