"""All that happens at a night: arriving, leaving, rounds and results. Each raises `NightError`."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from armybuilder.models import Player
from armybuilder.rules.armies.army import Army
from armybuilder.rules.plain_text import plain
from armybuilder.rules.wording import counted
from battles import lobby, play
from battles.engine.battlefield.formats import rules_of
from battles.engine.contract import BadSetup, IllegalAction
from battles.models import Battle, Seat
from battles.nights.armies import NightArmies
from battles.nights.facts import facts_of
from battles.nights.models import Entrant, Night, Pairing
from battles.nights.rules.limits import NightError, check_player_count
from battles.nights.rules.pairing import Pair, all_against_all_round, swiss_round
from battles.nights.rules.standings import Result
from battles.nights.signals import round_paired


@transaction.atomic
def join(night: Night, name: str, player: Player | None, allergies: Sequence[str] = ()) -> Entrant:
    """A player's allergies are added to their own diet, so that their tables warn them too."""
    night.lock()
    if player:
        player.name = player.name or name
        player.allergies = sorted({*player.allergies, *allergies})
        player.save(update_fields=["name", "allergies"])
    if known := night.entrant_of(player):
        return known
    _check_is_on(night)
    check_player_count(len(night.entrants) + 1, all_against_all=False)
    _check_room(night)
    for entrant in night.entrants.values():
        if plain(entrant.name) == plain(name):
            raise NightError(f"Somebody here is called {entrant} already. Add an initial.")
    kept = [] if player else list(allergies)
    return Entrant.objects.create(night=night, player=player, name=name, allergies=kept)


@transaction.atomic
def leave(night: Night, entrant_id: int) -> None:
    """Their results stand, and they forfeit a game for which none has been entered."""
    night.lock()
    if not (entrant := night.entrants.get(entrant_id)):
        return
    if not any(entrant in pairing.sides for pairing in night.pairings):
        entrant.delete()
        return
    entrant.has_left = True
    entrant.save(update_fields=["has_left"])
    for pairing in night.this_round:
        if entrant in pairing.sides and (pairing.result or not pairing.claim):
            _record(pairing, pairing.result or _forfeit(pairing, pairing.sides.index(entrant)))


def _forfeit(pairing: Pairing, side: int) -> Result:
    """They resign its battle too, or their opponent would be left waiting there."""
    if battle := pairing.battle:
        with suppress(IllegalAction):  # It has just ended.
            play.resign(battle, battle.seating[side])
    return pairing.result or ("first" if side else "second")


@transaction.atomic
def come_back(night: Night, entrant_id: int) -> None:
    night.lock()
    _check_is_on(night)
    if (entrant := night.entrants.get(entrant_id)) and entrant.has_left:
        _check_room(night)
        entrant.has_left = False
        entrant.save(update_fields=["has_left"])


@transaction.atomic
def pair_round(night: Night, number: int, rng: Random) -> None:
    """Pair a round and open its battles. Asking again for the same one does nothing."""
    night.lock()
    if number != night.round + 1:
        return
    _check_is_on(night)
    _close_round(night)
    pairs = _pairs(night, number, rng)
    armies = NightArmies(night).deal_to_the_rest(rng) if night.format else {}
    pairings = [
        Pairing(
            night=night,
            round=number,
            table=table,
            first=night.entrants[first],
            second=night.entrants[second] if second else None,
            recorded="" if second else "first",
        )
        for table, (first, second) in enumerate(pairs, 1)
    ]
    for pairing in pairings:
        if pairing.second and night.table != Night.Table.PAPER:
            pairing.battle = _open_battle(pairing, armies, rng)
    Pairing.objects.bulk_create(pairings)
    night.round, night.round_began = number, timezone.now()
    night.save(update_fields=["round", "round_began"])
    transaction.on_commit(partial(round_paired.send, Night, night=night, pairings=pairings))


def _pairs(night: Night, number: int, rng: Random) -> list[Pair]:
    players = [entrant.pk for entrant in night.present]
    if len(players) > 1 and number > night.rounds:
        raise NightError("Every round has been played.")
    if night.is_all_against_all:
        return all_against_all_round(players, night.meetings, number)
    return swiss_round(players, night.meetings, rng, is_last=number == night.rounds)


def _open_battle(pairing: Pairing, armies: dict[int, Army], rng: Random) -> Battle:
    night, sides = pairing.night, pairing.sides
    game = night.ruleset.game
    entries: Sequence[Any] = [armies[each.pk] for each in sides if night.format]
    entries = entries or game.sample_entries(len(sides), rng)
    rules = rules_of(night.format, game.house_rules_type) if night.format else {}
    # Somebody with no phone shares their opponent's, or else borrows the organiser's.
    lender = next((each.player_id for each in sides if each.player_id), night.organiser_id)
    seats = [
        Seat(player_id=each.player_id or lender, name=each.name, entry=msgspec.to_builtins(entry))
        for each, entry in zip(sides, entries, strict=True)
    ]
    try:
        return lobby.open_battle(
            night.ruleset,
            seats,
            host=None,
            house_rules=game.house_rules_type(**rules),
            table="real" if night.table == Night.Table.REAL else "online",
        )
    except BadSetup as error:
        raise NightError(f"Nothing was paired, as {pairing} cannot be set up. {error}") from error


@transaction.atomic
def report(night: Night, pairing_id: int, result: Result, reporter_id: int) -> None:
    """One player's word. It stands once their opponent says the same."""
    night.lock()
    pairing = _pairing(night, pairing_id)
    if pairing.result == result:
        return
    if pairing.result:
        raise NightError(f"The result is in: {pairing.result_in_words}. Ask the organiser.")
    if pairing.claim == result and pairing.claimant_id != reporter_id:
        _record(pairing, result)
    else:
        pairing.claim, pairing.claimant_id = result, reporter_id
        pairing.save(update_fields=["claim", "claimant"])


@transaction.atomic
def correct(night: Night, pairing_id: int, result: Result) -> None:
    """The organiser's word. With no result, a game of this round is open again."""
    night.lock()
    pairing = _pairing(night, pairing_id)
    if not result and (night.is_over or pairing.round < night.round):
        raise NightError("That round is over, so the game needs a result.")
    _record(pairing, result)


def finish(night: Night) -> None:
    facts = facts_of(night)  # This reads every log, so is done before anything is locked.
    with transaction.atomic():
        night.lock()
        if not night.round:
            raise NightError("No round has been played yet.")
        _close_round(night)
        night.is_over, night.facts = True, msgspec.to_builtins(facts)
        night.save(update_fields=["is_over", "facts"])


def _close_round(night: Night) -> None:
    """Keep each result, whatever becomes of its battle, and end those that were overruled."""
    for pairing in night.this_round:
        if (battle := pairing.battle) and (battle.is_real or battle.status != Battle.Status.OVER):
            battle.lock()  # Or a last move, or an Undo, could change its result from here on.
    if waiting := [pairing for pairing in night.this_round if not pairing.result]:
        raise NightError(f"{counted(len(waiting), 'table')} still to finish, such as {waiting[0]}.")
    for pairing in night.this_round:
        _record(pairing, pairing.result)
        if (battle := pairing.battle) and battle.status != Battle.Status.OVER:
            _call_off(battle)
        elif battle and battle.is_real:
            play.make_final(battle, "The night's round is over, so this result stands.")


def _call_off(battle: Battle) -> None:
    battle.is_called_off = True
    battle.save(update_fields=["is_called_off"])
    play.end_without_result(battle, battle.seating[0], "Its result was entered by hand.")


def _record(pairing: Pairing, result: Result) -> None:
    pairing.recorded, pairing.claim, pairing.claimant = result, "", None
    pairing.save(update_fields=["recorded", "claim", "claimant"])


def _pairing(night: Night, pairing_id: int) -> Pairing:
    pairing = night.pairing_set.get(pk=pairing_id)
    if pairing.second_id is None:
        raise NightError("A bye is always a win.")
    return pairing


def _check_is_on(night: Night) -> None:
    if night.is_over:
        raise NightError("This night is over.")


def _check_room(night: Night) -> None:
    check_player_count(len(night.present) + 1, all_against_all=night.is_all_against_all)
