"""Every route of the site, who may use it, and a small club to try them on."""

from contextlib import contextmanager
from datetime import timedelta

import msgspec
from django.apps import apps
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

from armybuilder.models import Army, Snack
from armybuilder.rules.armies.samples import all_samples
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.tokens import new_token
from battles import lobby
from battles.games import RULESETS
from battles.lab.jobs import start_job
from battles.models import SavedEntry
from battles.nights.models import Night
from tests.battles.tables import battle_between, play_on, reloaded

HOSTILE = "<script>x</script>\"'><img src=x>"

ANYONE = {"owner", "opponent", "spectator", "stranger"}
SEATED = {"owner", "opponent"}
OWNER = {"owner"}

# A route's name: who may use it on the owner's things.
ACCESS = {
    name: allowed
    for allowed, names in [
        (
            ANYONE,
            """home health robots download-my-data delete-my-data admin-sign-in
            offline offline-contents service-worker battles:alerts battles:alerts-off
            players:me players:sign-up players:sign-in players:sign-out players:password
            players:new-device-link players:device-link players:separate-device
            snacks:diet snacks:frame snacks:bagful
            snacks:pantry snacks:ask snacks:photo snacks:download snacks:type snacks:weigh-new
            armies:list armies:new armies:import armies:backup armies:sample armies:detail
            armies:print armies:share armies:export armies:copy armies:convert armies:picker
            formats:index formats:detail formats:make formats:breaches
            battles:new battles:quick battles:invitation battles:mine battles:table battles:events
            battles:frames battles:history battles:status battles:log battles:replay battles:dice
            battles:rulebooks battles:rulebook battles:kit battles:challenges
            nights:index nights:night nights:television nights:results nights:join
            ladder:index ladder:boss lessons:index lessons:next lessons:start
            real:setup real:bowl real:roster lab:calculator lab:new lab:job""",
        ),
        (
            SEATED,
            """battles:act battles:undo battles:controls battles:here battles:rematch
            battles:call-off battles:cheer battles:hint
            nights:my-army nights:my-roster nights:report""",
        ),
        (
            OWNER,
            """snacks:detail snacks:correct snacks:weigh snacks:overrule snacks:enlist snacks:delete
            armies:edit armies:delete armies:bowl armies:add-unit armies:move-unit
            armies:duplicate-unit armies:remove-unit armies:restore-unit armies:join-unit
            armies:update-labels armies:edit-squad armies:measure-squad armies:lead-with-part
            armies:detach-part armies:correct-label armies:redraw armies:adopt-format
            armies:price-squad
            battles:seat-bot battles:delete battles:habits battles:resign battles:claim
            battles:stand-in battles:take-back battles:keep battles:delete-keepsake
            nights:settings nights:delete nights:add-player nights:presence nights:pair
            nights:correct nights:finish nights:shelf nights:unshelve nights:shopping nights:lists
            nights:rosters nights:take
            snacks:check lab:cancel players:end-device""",
        ),
    ]
    for name in names.split()
}


def routes(resolver=None, namespace="", parameters=()):
    """Each route's name and parameters. Django's admin and the JSON API have their own tests."""
    for pattern in (resolver or get_resolver()).url_patterns:
        own = (*parameters, *pattern.pattern.regex.groupindex)
        if not isinstance(pattern, URLResolver):
            yield f"{namespace}{pattern.name}", own
        elif pattern.namespace not in ("admin", "api"):
            inner = f"{pattern.namespace}:" if pattern.namespace else namespace
            yield from routes(pattern, inner, own)


class Club:
    """One of everything, owned by `owner`, with a hostile name wherever a name can be typed."""

    def __init__(self, new_guest, game="warmunchies"):
        self.owner, self.opponent = new_guest(HOSTILE), new_guest(HOSTILE.upper())
        self.spectator = new_guest()
        player, self.game = self.owner.player, game

        label = msgspec.structs.replace(pantry_labels()[0], name=HOSTILE, brand=HOSTILE)
        self.snack = Snack.from_label(label, player)
        self.snack.save()
        ruleset = game if game == "lite" else "warmunchies"
        self.army = Army.objects.create(owner=player, name=HOSTILE, ruleset=ruleset)
        self.unit = [self.army.add_unit(label) for _ in range(2)][-1]
        army = self.army.as_rules()
        self.job = start_job(player, army, [army], source=self.army)

        if game == ruleset:
            seats = [
                lobby.player_seat(sitter.player, sitter.player.name, army)
                for sitter in (self.owner, self.opponent)
            ]
            clock = timedelta(days=1)
            battle = lobby.open_battle(RULESETS[game], seats, host=player, turn_clock=clock)
        else:
            bots = ["easy"] * (RULESETS[game].game.seat_counts.start - 2)
            battle = battle_between(self.owner, self.opponent, *bots, game=game)
        self.battle = reloaded(play_on(battle, until=lambda b: b.number > 4 and b.waiting_on == 0))
        self.lobby = battle_between(self.owner, None)
        self.keepsake = SavedEntry.objects.create(
            owner=player, game="warriors", name=HOSTILE, entry=self.lobby.seating[0].entry
        )
        self.device = player.devices.create(key=new_token(), description=HOSTILE)
        player.issue_device_link()

        self.night = Night.objects.create(
            organiser=player, name=HOSTILE, game_id=ruleset, format_code="original", round=1
        )
        self.shelved = self.night.shelf.create(data=self.snack.data)
        first, second = (
            self.night.entrant_set.create(player=each.player, name=HOSTILE[:30], army=self.army)
            for each in (self.owner, self.opponent)
        )
        self.pairing = self.night.pairing_set.create(round=1, table=1, first=first, second=second)

    def address(self, name, parameters):
        in_lobby = name in ("battles:seat-bot", "battles:delete")
        tokens = {
            "players:device-link": self.owner.player.device_link,
            "battles:invitation": self.lobby.seating[1].invitation,
        }
        values = {
            "token": tokens.get(name, self.snack.token),
            "id": self.army.pk,
            "slug": next(iter(all_samples())),
            "army": self.army.pk,
            "unit": self.unit.pk,
            "part": 0,
            "ruleset": self.army.ruleset,
            "code": "club",
            "game_id": "warriors" if name == "battles:kit" else self.game,
            "battle_id": (self.lobby if in_lobby else self.battle).pk,
            "number": int(in_lobby),
            "keepsake_id": self.keepsake.pk,
            "boss_id": "sir-crumbs",
            "lesson_id": "first-bite",
            "night_id": self.night.pk,
            "snack_id": self.shelved.pk,
            "pairing_id": self.pairing.pk,
            "entrant_id": self.pairing.first_id,
            "job_id": self.job.pk,
            "device_id": self.device.pk,
        }
        query = {"ruleset": self.army.ruleset} if name == "armies:picker" else None
        return reverse(name, kwargs={each: values[each] for each in parameters}, query=query)


def everything_stored():
    models = [*apps.get_app_config("armybuilder").get_models()]
    models += apps.get_app_config("battles").get_models()
    models += apps.get_app_config("nights").get_models()
    kept = (model for model in models if model.__name__ != "Throttle")
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in kept}


@contextmanager
def undone(client):
    """Whatever happens inside leaves no trace in the database or the client."""
    cookies = type(client.cookies)({name: kept.value for name, kept in client.cookies.items()})
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    client.cookies = cookies


def body(response):
    return response.getvalue().decode()
