"""A night's shelf, and the army that each of its players would field now."""

from collections.abc import Sequence
from functools import cached_property
from itertools import cycle
from random import Random
from typing import NamedTuple

import msgspec
from django.db import transaction
from django.db.models import prefetch_related_objects
from django.http import Http404
from msgspec.structs import replace

from armybuilder.models import Snack
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.breaches import breaches_of
from armybuilder.rules.armies.filling import Supply, why_left_out
from armybuilder.rules.armies.formats import empty_army, in_format
from armybuilder.rules.armies.labels import labels_in, relabelled
from armybuilder.rules.armies.roster import Roster, roster_of
from armybuilder.rules.armies.shopping import Purchase, shopping_list
from armybuilder.rules.labels.label import Label
from armybuilder.rules.rulesets.previews import need_of
from armybuilder.rules.rulesets.squads import new_squad
from battles.nights.models import Entrant, Night, ShelfSnack
from battles.nights.rules import shelf as checks
from battles.nights.rules.dealing import deal_bowl, samples_to_deal
from battles.nights.rules.limits import MAX_SHELF_SNACKS, NightError
from battles.nights.rules.pairing import rounds_to_meet_all
from battles.nights.rules.shopping import Plan, plan_shopping


class ShelfLine(NamedTuple):
    id: int
    label: Label
    ruled_out: str  # Why the diet rules it out,
    unplayable: str  # or the format.
    is_unknown: bool


class ArmyList(NamedTuple):
    """What one player would field."""

    entrant: Entrant
    army: Army
    is_own: bool
    armies: "NightArmies"

    @property
    def roster(self) -> Roster:
        return roster_of(in_format(self.army, self.armies.format))

    @property
    def purchases(self) -> list[Purchase]:
        return shopping_list(self.army)

    @property
    def diet_breaches(self) -> list[str]:
        return checks.diet_breaches(self.army, self.armies.night.diet)

    @property
    def other_breaches(self) -> list[str]:
        """The size of a dealt army is no breach: it is what the bowl gave everybody."""
        of_format = breaches_of(self.army, self.armies.format) if self.is_own else []
        return checks.shelf_breaches(self.army, self.armies.labels) + of_format

    @property
    def packs_to_check(self) -> str:
        return checks.packs_to_check(labels_in(self.army), self.armies.night.diet)


class NightArmies:
    """For a night whose game has armies. Each label has the allergens that are known by now."""

    def __init__(self, night: Night) -> None:
        if night.format is None:
            raise Http404(f"{night.ruleset.name} is played without armies.")
        self.night, self.format = night, night.format

    @property
    def empty(self) -> Army:
        army = empty_army(self.format)
        return replace(army, currency=army.currency or self.night.currency)

    @cached_property
    def shelf(self) -> list[ShelfLine]:
        rows = list(self.night.shelf.all())
        labels = Snack.objects.with_known_allergens(row.label for row in rows)
        return [self.line_for(row.pk, label) for row, label in zip(rows, labels, strict=True)]

    def line_for(self, id: int, label: Label) -> ShelfLine:
        diet, empty = self.night.diet, self.empty
        unplayable = "" if need_of(label, empty) else why_left_out(new_squad(label, empty), empty)
        ruled_out = checks.why_ruled_out(label, diet)
        return ShelfLine(id, label, ruled_out, unplayable, checks.is_unknown(label, diet))

    @property
    def labels(self) -> list[Label]:
        return [line.label for line in self.shelf]

    @property
    def usable(self) -> list[ShelfLine]:
        """What may be bought and dealt."""
        return [line for line in self.shelf if not line.ruled_out and not line.unplayable]

    @cached_property
    def lists(self) -> list[ArmyList]:
        """Of those who are here, and have one."""
        return self.lists_of(self.night.present)

    def lists_of(self, entrants: Sequence[Entrant]) -> list[ArmyList]:
        prefetch_related_objects(entrants, "army__units")
        found = [each for entrant in entrants if (each := self._stored_list(entrant))]
        labels = (label for each in found for label in labels_in(each.army))
        known = iter(Snack.objects.with_known_allergens(labels))
        return [each._replace(army=self._priced(relabelled(each.army, known))) for each in found]

    def _stored_list(self, entrant: Entrant) -> ArmyList | None:
        own = entrant.army.as_rules() if entrant.army else None
        if own and own.units and roster_of(own).priced:
            return ArmyList(entrant, own, True, self)
        if entrant.dealt:
            dealt = replace(msgspec.convert(entrant.dealt, Army), name=f"{entrant}'s army")
            return ArmyList(entrant, dealt, False, self)
        return None

    def _priced(self, army: Army) -> Army:
        return checks.at_shelf_prices(army, self.labels, self.empty.currency)

    @property
    def own_lists(self) -> list[ArmyList]:
        return [each for each in self.lists if each.is_own]

    @property
    def to_deal_to(self) -> list[Entrant]:
        have_own = {each.entrant for each in self.own_lists}
        return [entrant for entrant in self.night.present if entrant not in have_own]

    @property
    def players_to_shop_for(self) -> int:
        here = len(self.night.present)
        return here if self.night.round else max(here, self.night.expected_players)

    @property
    def rounds_to_shop_for(self) -> int:
        if self.night.is_all_against_all:
            return max(1, rounds_to_meet_all(range(self.players_to_shop_for)))
        return self.night.swiss_rounds

    @cached_property
    def plan(self) -> Plan:
        own = [each.army for each in self.own_lists]
        return plan_shopping(
            self.empty,
            [line.label for line in self.usable],
            lists=own,
            others=self.players_to_shop_for - len(own),
            rounds=self.rounds_to_shop_for,
            budget=self.night.budget,
        )

    def deal_to_the_rest(self, rng: Random) -> dict[int, Army]:
        """Everybody's army by their id, for a round. Call it with the night locked.

        Whoever has none gets what the others were dealt, or else one from the shelf, or a sample.
        """
        armies = {each.entrant.pk: each.army for each in self.lists}
        if lacking := [entrant for entrant in self.night.present if entrant.pk not in armies]:
            spare = [each.army for each in self.lists if not each.is_own and not each.diet_breaches]
            if not spare and self.plan.army.units:
                spare = [self.plan.army]
            if not spare or not self.shelf:
                spare = samples_to_deal(self.format, self.night.diet, rng)
            _save_dealt(lacking, spare)
            armies |= {each.entrant.pk: each.army for each in self.lists_of(lacking)}
        return armies


@transaction.atomic
def stock(night: Night, label: Label) -> None:
    night.lock()
    armies = NightArmies(night)
    if need_of(label, armies.empty):
        raise NightError(f"{label.name} lacks a figure that the game needs. Open it to add that.")
    if checks.on_shelf(label, armies.labels):
        return
    if len(armies.shelf) >= MAX_SHELF_SNACKS:
        raise NightError(f"The shelf holds {MAX_SHELF_SNACKS} snacks at most.")
    ShelfSnack.objects.create(night=night, data=msgspec.to_builtins(label))


@transaction.atomic
def deal(night: Night, bowl: Sequence[Supply], rng: Random) -> None:
    """To everybody here who has no list of their own. It is theirs from the next round on."""
    night.lock()
    armies = NightArmies(night)
    if not (entrants := armies.to_deal_to):
        raise NightError("There is nobody to deal to.")
    dealt = deal_bowl(armies.empty, bowl, len(entrants))
    _save_dealt(rng.sample(entrants, len(entrants)), dealt)


def _save_dealt(entrants: Sequence[Entrant], armies: Sequence[Army]) -> None:
    for entrant, army in zip(entrants, cycle(armies)):
        entrant.dealt = msgspec.to_builtins(army)
    Entrant.objects.bulk_update(entrants, ["dealt"])
