"""A night as one viewer sees it. The television is a viewer who is nobody."""

from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

import msgspec
from django.db.models import Max

from armybuilder.models import Player
from armybuilder.rules.labels.allergens.finding import names_of
from armybuilder.views.formats import format_url
from battles.nights.armies import ArmyList, NightArmies
from battles.nights.facts import Facts
from battles.nights.models import Entrant, Night, Pairing
from battles.nights.rules.shelf import players_listed
from battles.nights.rules.standings import SCORING, TIE_BREAK, Standing, standings

PODIUM_PLACES = 3
SECONDS_BETWEEN_LOOKS = 3
LOOKS_A_SECOND = 6  # By all of a night's phones together.


class Row(NamedTuple):
    entrant: Entrant
    standing: Standing


class NightPage:
    def __init__(self, night: Night, viewer: Player | None) -> None:
        self.night, self.viewer = night, viewer
        self.is_organiser = night.is_organised_by(viewer)

    @cached_property
    def version(self) -> str:
        """Changes when the page should be drawn again. Every open page asks, so it reads little."""
        night = self.night
        battles = night.pairing_set.filter(round=night.round)
        seen = [night.changed, *battles.values_list("battle__status", "battle__winners")]
        if self.viewer:
            shown = night.entrant_set.all()
            shown = shown if self.is_organiser else shown.filter(player=self.viewer)
            seen.append(shown.aggregate(Max("army__updated")))
            if self.is_organiser or shown.exists():
                seen.append(sorted(night.diet.allergies))
        return sha256(repr(seen).encode()).hexdigest()[:16]

    @property
    def seconds_between_looks(self) -> int:
        """Each change is drawn again for every phone, so in a large night they ask less often."""
        phones = len(self.night.entrants) if self.viewer and not self.is_organiser else 0
        return max(SECONDS_BETWEEN_LOOKS, phones // LOOKS_A_SECOND)

    @cached_property
    def me(self) -> Entrant | None:
        return self.night.entrant_of(self.viewer)

    @cached_property
    def my_pairing(self) -> Pairing | None:
        return next((each for each in self.night.this_round if self.me in each.sides), None)

    @property
    def my_opponent(self) -> Entrant | None:
        sides = self.my_pairing.sides if self.my_pairing else []
        return next((entrant for entrant in sides if entrant != self.me), None)

    @cached_property
    def armies(self) -> NightArmies | None:
        return NightArmies(self.night) if self.night.format else None

    @cached_property
    def my_list(self) -> ArmyList | None:
        lists = self.armies.lists_of([self.me]) if self.armies and self.me else []
        return next(iter(lists), None)

    @property
    def lists_against_diet(self) -> int:
        return sum(bool(each.diet_breaches) for each in self.armies.lists) if self.armies else 0

    @property
    def format_url(self) -> str:
        return format_url(self.night.format) if self.night.format else ""

    @property
    def players_unlisted(self) -> int:
        """The latest to join, whose allergies are checked but are not yet in `ruled_out`."""
        joined = len(self.night.entrants)
        return joined - players_listed(joined, has_begun=bool(self.night.round))

    @cached_property
    def ruled_out(self) -> str:
        diet = self.night.diet_of_first(len(self.night.entrants) - self.players_unlisted)
        return ", ".join(
            filter(None, [names_of(diet.allergies), "" if diet.alcohol else "alcohol"])
        )

    @cached_property
    def tables_playing(self) -> int:
        return sum(not pairing.result for pairing in self.night.this_round)

    @property
    def next_round(self) -> int | None:
        number = self.night.round + 1
        return number if number == 1 or number <= self.night.rounds else None

    @property
    def resting(self) -> list[Entrant]:
        paired = {entrant for pairing in self.night.this_round for entrant in pairing.sides}
        return [entrant for entrant in self.night.present if entrant not in paired]

    @cached_property
    def standings(self) -> list[Row]:
        entrants = self.night.entrants
        return [Row(entrants[row.player], row) for row in standings(entrants, self.night.meetings)]

    @property
    def scoring(self) -> str:
        bye = "" if self.night.is_all_against_all else " A bye is a win."
        return f"{SCORING}{bye} {TIE_BREAK}"

    @property
    def podium(self) -> list[tuple[int, list[Row]]]:
        places = range(1, PODIUM_PLACES + 1)
        steps = ((n, [row for row in self.standings if row.standing.place == n]) for n in places)
        return [(place, rows) for place, rows in steps if rows]

    @cached_property
    def facts(self) -> Facts:
        return msgspec.convert(self.night.facts, Facts)

    @property
    def games(self) -> list[Pairing]:
        return [pairing for pairing in self.night.pairings if pairing.second_id]

    @property
    def draws(self) -> int:
        return sum(pairing.result == "draw" for pairing in self.games)

    @property
    def unbeaten(self) -> list[Entrant]:
        return [entrant for entrant, row in self.standings if row.wins and not row.losses]

    @property
    def by_luck(self) -> list[Entrant]:
        return [self.night.entrants[id] for id in self.facts.by_luck]
