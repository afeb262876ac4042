"""Server time of the builder's edits with 100,000 made-up snacks, and of owning 1,000 armies."""

import html
import os
import random
import re
import time
from collections import defaultdict
from importlib import import_module
from statistics import median, quantiles

from django.core.management import call_command

STORED = 100_000
ROUNDS = 61
TARGET_MS = 30
ARMIES = 1_000
PAGE_TARGET_MS = 100


def store_snacks():
    """Gives the tokens of some, and their labels."""
    from msgspec.structs import replace

    from armybuilder.models import Snack
    from armybuilder.rules.labels.pantry import pantry_labels

    pantry = pantry_labels()
    labels = (
        replace(pantry[n % len(pantry)], barcode=str(4 * 10**12 + n), source="openfoodfacts")
        for n in range(STORED)
    )
    stored = Snack.objects.bulk_create(map(Snack.from_label, labels), batch_size=2000)
    return [(snack.token, snack.label) for snack in random.Random(1).sample(stored, 200)]


def clocks():
    return time.perf_counter(), time.process_time()


def since(began):
    return [1e3 * (now - then) for now, then in zip(clocks(), began, strict=True)]


def time_edits(ruleset, size, snacks):
    """For each kind of edit, its milliseconds by the clock and of CPU, through all middleware."""
    from django.test import Client
    from django.urls import reverse

    from armybuilder.models import Army, Player
    from armybuilder.players.identity import GUEST_COOKIE

    draw, timings = random.Random(1), defaultdict(list)
    army = Army.objects.create(owner=Player.objects.create(), ruleset=ruleset)
    units = [army.add_unit(label).pk for _, label in snacks[: size - 1]]
    client = Client(headers={"HX-Request": "true", "Host": "localhost"})
    client.cookies[GUEST_COOKIE] = army.owner.key

    def timed(kind, send, *request):
        began = clocks()
        response = send(*request)
        timings[kind].append(since(began))
        assert response.status_code == 200
        return response.text

    def edit(kind, route, *args, **data):
        url = reverse(f"armies:{route}", args=[army.id, *args])
        began = clocks()
        page = timed(kind, client.post, url, data)
        while more := re.search('hx-get="([^"]+)" hx-trigger="load"', page):
            page = timed("more", client.get, html.unescape(more[1]))
        if kind == "reprice":
            timings["in all"].append(since(began))

    for number in range(ROUNDS):
        edit("add", "add-unit", snack=draw.choice(snacks)[0])
        edit("count", "edit-squad", draw.choice(units), 0, count=draw.randint(1, 9))
        edit("move", "move-unit", draw.choice(units), way="later")
        edit("limit", "edit", limit=300 + number, grams_per_die=5, faction="")
        if ruleset == "warmunchies":
            edit("faction", "edit", limit=300, grams_per_die=5, faction="gummy")
            edit("reprice", "edit", limit=300, grams_per_die=1, faction="")
            Army.objects.filter(pk=army.pk).update(grams_per_die=5)
        edit("remove", "remove-unit", army.units.last().pk)
    # The first round compiles the templates.
    return {kind: rounds[1:] for kind, rounds in timings.items()}


def time_many_armies():
    from django.core.files.uploadedfile import SimpleUploadedFile
    from django.test import Client
    from msgspec.structs import replace

    from armybuilder.models import Army, Player
    from armybuilder.players.identity import GUEST_COOKIE
    from armybuilder.rules.armies.army_file import army_to_data, write_backup
    from armybuilder.rules.armies.samples import sample_armies

    print(f"A player with {ARMIES:,} sample armies of one name, in ms.", end=" ")
    print(f"Target for a page: under {PAGE_TARGET_MS}.")
    print(f"{'':<44}{'median':>7}{'p95':>7}{'CPU median':>12}{'CPU p95':>9}")
    for ruleset in ("warmunchies", "lite"):
        samples = [*sample_armies(ruleset).values()]
        armies = [
            replace(samples[n % len(samples)], name="Twin", limit=100 + n) for n in range(ARMIES)
        ]
        player, client = Player.objects.create(), Client(headers={"Host": "localhost"})
        client.cookies[GUEST_COOKIE] = player.key
        backup = write_backup([army_to_data(army) for army in armies])

        began = clocks()
        client.post("/armies/import/", {"file": SimpleUploadedFile("backup.json", backup)})
        jobs = {f"import {len(backup) / 2**20:.1f} MB": since(began)}
        assert player.armies.count() == ARMIES
        for job, owner in (("none", Player.objects.create()), ("all", player)):
            began = clocks()
            Army.objects.restore(armies, owner)
            jobs[f"write lock, {job} present"] = since(began)
        for job, (wall, cpu) in jobs.items():
            print(f"{f'{ruleset}: {job}':<44}{wall:>7.0f}{cpu:>19.0f}")

        picker = f"/armies/picker/?ruleset={ruleset}&q=twin"
        for address in ("/armies/", "/armies/?page=50", f"/play/{ruleset}/", picker):
            timings = []
            for _ in range(ROUNDS):
                began = clocks()
                assert client.get(address).status_code == 200
                timings.append(since(began))
            wall, cpu = zip(*timings[1:], strict=True)
            p95, cpu_p95 = quantiles(wall, n=20)[-1], quantiles(cpu, n=20)[-1]
            print(
                f"{address:<44}{median(wall):>7.1f}{p95:>7.1f}{median(cpu):>12.1f}{cpu_p95:>9.1f}"
            )


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ["DATABASE_URL"] = ""
    import_module("armybuilder.site.asgi")  # Sets Django up as the server does.
    call_command("migrate", verbosity=0)
    time_many_armies()
    snacks = store_snacks()
    print(f"Builder edits with {STORED:,} snacks stored, in ms. Target: p95 under {TARGET_MS}.")
    print('"reprice" changes the grams a die, and answers with the total and the problems.')
    print('The page asks for "more" until every card is redrawn; "in all" is their sum.')
    print(f"{'':<22}{'edit':<9}{'median':>7}{'p95':>7}{'CPU p95':>9}")
    for ruleset in ("warmunchies", "lite"):
        for size in (8, 40):
            for kind, timings in time_edits(ruleset, size, snacks).items():
                wall, cpu = zip(*timings, strict=True)
                p95, cpu_p95 = quantiles(wall, n=20)[-1], quantiles(cpu, n=20)[-1]
                army = f"{ruleset}, {size} units"
                verdict = "" if p95 < TARGET_MS or kind == "in all" else "  over"
                print(f"{army:<22}{kind:<9}{median(wall):>7.1f}{p95:>7.1f}{cpu_p95:>9.1f}{verdict}")


if __name__ == "__main__":
    main()
