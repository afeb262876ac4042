# ruff: noqa: E402  (Models can be imported only once Django is set up.)
"""Run in a process of its own, on the data folder that WARMUNCHIES_DATA_DIR names.

python -m tests.formats.saved_club open        Migrate it, play it on, and print what it held.
python -m tests.formats.saved_club save FOLDER Fill an empty one, and keep it as a new version.
"""

import gzip
import json
import os
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import django
import msgspec

os.environ["DJANGO_SETTINGS_MODULE"] = "armybuilder.site.settings"
django.setup()

from django.contrib.auth.models import User
from django.test import Client

from armybuilder.management.base import prepare_database
from armybuilder.models import Army, Player, Snack
from armybuilder.players.identity import GUEST_COOKIE
from armybuilder.rules.armies.army_file import write_army
from armybuilder.rules.armies.samples import club_samples, sample_armies
from armybuilder.rules.labels.label import Label
from armybuilder.site import personal_data
from armybuilder.site.backups import back_up
from battles import lobby, play
from battles.games import RULESETS
from battles.models import Battle
from battles.nights.models import Night
from tests.battles.tables import address, battle_between, play_on, reloaded


def browser_of(player):
    client = Client(HTTP_HOST="localhost")
    client.player = player
    client.cookies[GUEST_COOKIE] = player.key
    return client


def holdings(player):
    return json.loads(json.dumps(personal_data.export(player), default=str))


def save_club_battles(ann, bob):
    """One online and one at a real table."""
    ruleset, army = RULESETS["warmunchies"], club_samples("warmunchies")["wobble-brigade"]
    Army.objects.create_from(army, ann.player)
    rules = ruleset.game.house_rules_type(parry=True, mission="raid", spices=True)
    for table in ("online", "real"):
        seats = [lobby.player_seat(each.player, each.player.name, army) for each in (ann, bob)]
        battle = lobby.open_battle(ruleset, seats, host=ann.player, house_rules=rules, table=table)
        play_either(reloaded(battle), until=lambda battle: battle.number > 40)


def save_night(ann, bob):
    settings = {"game_id": "lite", "format": "snack_size", "table": "online", "system": "swiss"}
    night = ann.post("/nights/", settings | {"swiss_rounds": 2, "round_minutes": 30}).url
    for each in (ann, bob):
        each.post(f"{night}join/", {"name": each.player.name})
    assert ann.post(f"{night}rounds/1/").status_code == 302


def play_either(battle, until=lambda battle: False):
    """A real table has no bots, so there it taps at random."""
    rng = Random(0)
    while battle.is_real and battle.status != Battle.Status.OVER and not until(battle):
        action = rng.choice(list(battle.game.options(battle.position.state)))
        play.act(battle, seen=battle.number, action_json=msgspec.json.encode(action).decode())
    return play_on(battle, until)


def save(folder):
    folder.mkdir()
    ann = browser_of(Player.objects.create(name="Ann"))
    bob = browser_of(Player.objects.create(name="Bob", user=User.objects.create_user("bob")))
    fudge = Label(name="Fudge", serving_g=30, pieces_per_serving=2, per_100g={"kcal": 410})
    Snack.from_label(fudge, ann.player).save()
    for ruleset in ("warmunchies", "lite"):
        samples = sample_armies(ruleset).values()
        army = max(samples, key=lambda army: sum(len(unit.parts) for unit in army.units))
        Army.objects.create_from(army, ann.player)
        (folder / f"{ruleset}-army.json").write_bytes(write_army(army))

    for game, ruleset in RULESETS.items():
        bots = ["easy"] * (ruleset.game.seat_counts.start - 2)
        battle = battle_between(ann, bob, *bots, game=game)
        play_on(battle, until=lambda battle: battle.number > 8 and battle.waiting_on == 0)
        assert battle.status == Battle.Status.PLAYING
        ann.post(address("keep", battle, 0))
    play_on(battle_between(ann, "easy", game="robots"))
    battle_between(ann, None)
    save_club_battles(ann, bob)
    save_night(ann, bob)

    (folder / "held.json.gz").write_bytes(gzip.compress(json.dumps(holdings(ann.player)).encode()))
    with TemporaryDirectory() as scratch:
        back_up(backup := Path(scratch) / "backup")
        (folder / "database.sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes()))


def open_and_play_on():
    ann = browser_of(Player.objects.get(name="Ann"))
    held = holdings(ann.player)
    pages = [thing.get_absolute_url() for thing in (*Army.objects.all(), *Battle.objects.all())]
    pages += [address("replay", battle) for battle in Battle.objects.exclude(status="lobby")]
    pages += [night.get_absolute_url() for night in Night.objects.all()]
    statuses = [ann.get(page).status_code for page in pages]
    finished = [play_either(battle).game_id for battle in Battle.objects.filter(status="playing")]
    print(json.dumps({"held": held, "statuses": statuses, "finished": finished}))


if __name__ == "__main__":
    prepare_database()
    save(Path(sys.argv[2])) if sys.argv[1] == "save" else open_and_play_on()
