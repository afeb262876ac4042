"""Stored battles for tests, and playing them as a browser would."""

from random import Random

import msgspec
from django.urls import reverse

from battles import lobby, play
from battles.games import RULESETS
from battles.live.bots import decide_for_bot, question_for_bot
from battles.live.snapshots import Snapshot
from battles.models import Battle
from battles.storage.claims import Claim, save_together


def battle_between(*sitters, game="warriors", **options):
    """Each sitter is a guest's client, a bot's level, or None for an open seat."""
    ruleset = RULESETS[game]
    entries = ruleset.sample_setup(Random(0), len(sitters)).entries
    seats = [
        lobby.open_seat()
        if sitter is None
        else lobby.bot_seat(sitter, entry)
        if isinstance(sitter, str)
        else lobby.player_seat(sitter.player, sitter.player.name, entry)
        for sitter, entry in zip(sitters, entries, strict=True)
    ]
    host = next(sitter.player for sitter in sitters if hasattr(sitter, "player"))
    return reloaded(lobby.open_battle(ruleset, seats, host=host, **options))


def between_programs(game="warriors"):
    seats = [
        lobby.program_seat("", entry) for entry in RULESETS[game].sample_setup(Random(0)).entries
    ]
    return loaded(lobby.open_battle(RULESETS[game], seats, host=None))


def loaded(battle):
    """Afresh, and whole, so that using it makes no query."""
    return Battle.objects.load(battle.pk)


def reloaded(battle):
    return Battle.objects.get(pk=battle.pk)


def address(name, battle, *arguments):
    return reverse(f"battles:{name}", args=[battle.pk, *arguments])


def easy_action(battle):
    bot = battle.ruleset.bots["easy"]
    action = bot(battle.game, battle.position.state, Random(battle.number))
    return msgspec.json.encode(action).decode()


def post_action(client, battle, action=None, **fields):
    sent = {"seen": battle.number, "action": action or easy_action(battle), **fields}
    return client.post(address("act", battle), sent)


def bots_question(battle):
    return question_for_bot(Snapshot(Battle.objects.load(battle.pk)))


def answer_for_bot(battle, question, action_json):
    """As the server does, with no event loop. False if it came too late."""
    try:
        battle = Battle.objects.load(battle.pk)
        decision = decide_for_bot(question, action_json, battle)
    except (play.Stale, Battle.DoesNotExist):
        return False
    return save_together([Claim(decision, battle.revision)])[0]


def play_on(battle, until=lambda battle: False):
    """Play every seat as the easy bot would, to the end or until a condition holds."""
    while battle.status != Battle.Status.OVER and not until(battle):
        play.act(battle, seen=battle.number, action_json=easy_action(battle))
    return battle
