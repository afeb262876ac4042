"""Pairing a Swiss round, alone and with every battle opened and saved. Figures are CPU time."""

import os
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import django

ROUNDS = 6
TARGET_SECONDS = 1


def timed(function, *arguments):
    started = process_time()
    function(*arguments)
    return process_time() - started


def slowest_round(players):
    """Of a Warmunchies night in the Club format, with sample armies and random results."""
    from armybuilder.models import Player
    from battles import play
    from battles.nights import running
    from battles.nights.models import Entrant, Night
    from battles.nights.rules.pairing import swiss_round

    rng, organiser = Random(0), Player.objects.create()
    night = Night.objects.create(
        organiser=organiser, game_id="warmunchies", format_code="club", swiss_rounds=ROUNDS
    )
    for n in range(players):
        Entrant.objects.create(night=night, player=Player.objects.create(), name=f"Player {n}")
    alone, whole = [], []
    for number in range(1, ROUNDS + 1):
        night.lock()
        alone.append(timed(swiss_round, [*night.entrants], night.meetings, rng))
        whole.append(timed(running.pair_round, night, number, rng))
        for pairing in night.pairing_set.filter(round=number):
            play.resign(pairing.battle, rng.choice(pairing.battle.seating))
    return max(alone), max(whole)


def main():
    with TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="armybuilder.site.settings",
            WARMUNCHIES_DATA_DIR=folder,
            WARMUNCHIES_LOG_LEVEL="warning",
            DATABASE_URL="",
        )
        django.setup()
        from armybuilder.management.base import prepare_database

        prepare_database()
        slowest_round(8)  # A server has drawn a board, and read the samples, before now.
        print(f"The slowest of {ROUNDS} rounds (target for 64: under {TARGET_SECONDS} s)")
        for players in (64, 256):
            alone, whole = (1000 * seconds for seconds in slowest_round(players))
            print(f"{players} players: {alone:.0f} ms to pair, {whole:,.0f} ms with the battles")


if __name__ == "__main__":
    main()
