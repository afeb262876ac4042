"""Stored battles for tests, and playing them as a browser would."""

from random import Random

import msgspec
from django.urls import reverse

from battles import lobby, play
from battles.games import RULESETS
from battles.models import Battle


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


def play_on(battle, until=lambda battle: False):
    """Play every seat as the easy bot would, to the end or until a condition holds."""
    while battle.status != Battle.Status.OVER and not until(battle):
        play.act(battle, seen=battle.number, action_json=easy_action(battle))
    return battle
