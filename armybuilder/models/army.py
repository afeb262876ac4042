from collections.abc import Sequence
from datetime import timedelta
from typing import Any, cast

import msgspec
from django.core.paginator import Page, Paginator
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from msgspec.structs import replace

from armybuilder.models.player import Player
from armybuilder.models.quick_reads import read_models
from armybuilder.rules.armies import army as rules
from armybuilder.rules.armies.army_file import army_to_data
from armybuilder.rules.armies.backups import missing_armies
from armybuilder.rules.armies.format_codes import code_of, read_format
from armybuilder.rules.armies.formats import Format, format_of
from armybuilder.rules.armies.packs import with_known_prices
from armybuilder.rules.armies.units import with_labels
from armybuilder.rules.armies.validation import (
    ArmyError,
    check_army,
    check_label,
    check_unit,
    check_unit_count,
)
from armybuilder.rules.labels.corrections import corrected_label
from armybuilder.rules.labels.label import Label
from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.rules.missions import MissionId
from armybuilder.rules.plain_text import one_line
from armybuilder.rules.rulesets.squads import new_squad
from armybuilder.tokens import TOKEN_LENGTH, new_token

PAGE_SIZE = 12
UNDO_WINDOW = timedelta(days=1)
FORMATS_REMEMBERED = 6
PRICED_ARMIES_READ = 20


class ArmyManager(models.Manager["Army"]):
    def create_from(self, army: rules.Army, owner: Player) -> "Army":
        return self._create_all([army], owner)[0]

    @transaction.atomic
    def restore(self, armies: Sequence[rules.Army], owner: Player) -> int:
        """Add the armies of a backup that the owner no longer has. Gives how many."""
        # Locked, so that a second import of the same backup finds what the first added.
        owner = Player.objects.select_for_update().get(pk=owner.pk)
        missing = missing_armies(armies, (army.as_rules() for army in self.of(owner)))
        return len(self._create_all(missing[::-1], owner))

    @transaction.atomic
    def _create_all(self, armies: Sequence[rules.Army], owner: Player) -> list["Army"]:
        for army in armies:
            check_army(army)
        stored = self.bulk_create(Army(owner=owner, **_columns(army)) for army in armies)
        pairs = zip(stored, armies, strict=True)
        Unit.objects.bulk_create(row for each, army in pairs for row in _rows(each, army.units))
        return stored

    def owned_by(self, player: Player, id: str) -> "Army | None":
        # Each key typed in the pantry asks this.
        sql = "SELECT * FROM armybuilder_army WHERE id = %s AND owner_id = %s"
        return next(iter(read_models(Army, sql, [id, player.pk], self.db)), None)

    def of(self, player: Player | None) -> models.QuerySet["Army"]:
        """A player's armies with their units, the last edited first."""
        armies = self.filter(owner=player) if player else self.none()
        return armies.order_by("-updated", "id").prefetch_related("units")

    def page_of(
        self,
        player: Player | None,
        number: str | None = None,
        *,
        named: str = "",
        ruleset: str = "",
    ) -> "Page[Army]":
        """A page of a player's armies, of those with every word of `named` in their name."""
        words = one_line(named)[:MAX_NAME_LENGTH].split()
        armies = self.of(player).filter(*(models.Q(name__icontains=word) for word in words))
        if ruleset:
            armies = armies.filter(ruleset=ruleset)
        return Paginator(armies, PAGE_SIZE).get_page(number)


class Army(models.Model):
    """An army under construction. Its totals are worked out on reading, and never stored.

    A method that would take it past a limit raises ArmyError.
    """

    id = models.CharField(
        primary_key=True, max_length=TOKEN_LENGTH, default=new_token, editable=False
    )
    owner = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="armies")
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    ruleset = models.CharField(max_length=20, default="warmunchies")
    limit = models.PositiveIntegerField(null=True, blank=True)  # None is the ruleset's default.
    faction = models.CharField(max_length=20, blank=True)
    unique_faction = models.CharField(max_length=20, blank=True)
    grams_per_die = models.PositiveSmallIntegerField(default=rules.HouseRules().grams_per_die)
    costing = models.CharField(max_length=20, blank=True)  # Blank is the ruleset's own.
    currency = models.CharField(max_length=20, blank=True)
    parry = models.BooleanField(null=True, blank=True)
    mission = models.CharField(max_length=20, default=rules.HouseRules().mission)
    spices = models.BooleanField(default=False)
    most_model_g = models.PositiveSmallIntegerField(null=True, blank=True)
    most_copies = models.PositiveSmallIntegerField(null=True, blank=True)
    format_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    # The codes of those that it had, the latest first, so that trying another loses nothing.
    past_formats = models.JSONField(default=list, blank=True)
    updated = models.DateTimeField(auto_now=True)

    objects = ArmyManager()

    class Meta:
        ordering = ["-updated"]
        verbose_name_plural = "armies"

    def __str__(self) -> str:
        return self.as_rules(()).title

    def get_absolute_url(self) -> str:
        return reverse("armies:detail", args=[self.id])

    @property
    def revision(self) -> str:
        """Changes with every edit, so that a page can tell when it is out of date."""
        return self.updated.isoformat()

    def live_units(self) -> list["Unit"]:
        if "units" in getattr(self, "_prefetched_objects_cache", ()):
            return [unit for unit in self.units.all() if not unit.removed]
        return list(self.units.filter(removed=None))

    def as_rules(self, units: Sequence["Unit"] | None = None) -> rules.Army:
        """The army as plain data. Pass its `live_units()` if they are already loaded."""
        return rules.Army(
            name=self.name,
            ruleset=cast(rules.RulesetId, self.ruleset),
            limit=self.limit,
            faction=self.faction or None,
            unique_faction=self.unique_faction or None,
            house_rules=rules.HouseRules(
                grams_per_die=self.grams_per_die,
                parry=self.parry,
                mission=cast(MissionId, self.mission),
                spices=self.spices,
            ),
            costing=cast(rules.CostingId, self.costing) or None,
            currency=self.currency,
            caps=rules.Caps(model_g=self.most_model_g, copies=self.most_copies),
            format_name=self.format_name,
            units=tuple(
                unit.as_rules() for unit in (self.live_units() if units is None else units)
            ),
        )

    def save_settings(self, army: rules.Army) -> None:
        """Take all of `army` but its units. Costed by price, they get the prices that are known."""
        check_army(army)
        before, after = format_of(self.as_rules(())), format_of(army)
        # A limit that was typed over is not worth going back to, unless it had a name.
        is_retyped = not before.name and not after.name and before.costing == after.costing
        if before != after and not is_retyped:
            codes = dict.fromkeys([code_of(before), *self.past_formats])
            self.past_formats = [*codes][:FORMATS_REMEMBERED]
        for name, value in _columns(army).items():
            setattr(self, name, value)
        self.save()
        if before.costing != after.costing == "price":
            self.save_prices(self._with_known_prices(army))

    @property
    def earlier_formats(self) -> list[Format]:
        return [
            read_format(code, cast(rules.RulesetId, self.ruleset)) for code in self.past_formats
        ]

    def save_prices(self, army: rules.Army) -> list["Unit"]:
        """Take the currency and units of this same army, priced anew. Gives those that differ."""
        self._save_currency(army.currency)
        pairs = zip(self.live_units(), army.units, strict=True)
        changed = [(row, unit) for row, unit in pairs if row.as_rules() != unit]
        for row, unit in changed:
            row.become(unit)
        return [row for row, _ in changed]

    def _save_currency(self, currency: str) -> None:
        if currency != self.currency:
            self.currency = currency
            self.save(update_fields=["currency"])

    def _with_known_prices(self, army: rules.Army) -> rules.Army:
        """A price is typed once: the owner's other armies remember it."""
        priced = Army.objects.of(self.owner).exclude(~models.Q(costing="price"), currency="")
        return with_known_prices(army, (each.as_rules() for each in priced[:PRICED_ARMIES_READ]))

    def add_unit(self, label: Label) -> "Unit":
        """Add about a serving of this snack, with the special rules that suit it."""
        check_label(label)
        army = replace(self.as_rules(()), units=(new_squad(label, self.as_rules(())),))
        if self.costing == "price":
            army = self._with_known_prices(army)
            self._save_currency(army.currency)
        return self.insert_unit(army.units[0])

    @transaction.atomic
    def insert_unit(self, unit: rules.Unit, after: "Unit | None" = None) -> "Unit":
        self._check_room_for_unit()
        if after:
            self.units.filter(position__gt=after.position).update(position=models.F("position") + 1)
        previous = after or self.units.last()
        position = previous.position + 1 if previous else 0
        return self.units.create(position=position, data=msgspec.to_builtins(unit))

    @transaction.atomic
    def restore_unit(self, unit: "Unit") -> None:
        if unit.removed:
            self._check_room_for_unit()
            unit.removed = None
            unit.save(update_fields=["removed"])

    @transaction.atomic
    def relabel(self, old: Label, new: Label) -> int:
        """Correct the label of every squad of that snack. Gives how many units have one."""
        self.touch()
        found = 0
        for unit in self.units.all():
            before = unit.as_rules()
            labels = [corrected_label(squad.label, old, new) for squad in before.squads]
            if any(labels):
                unit.become(with_labels(before, labels))
                found += not unit.removed
        return found

    def replace_units(self, units: Sequence[rules.Unit]) -> None:
        self.units.all().delete()
        Unit.objects.bulk_create(_rows(self, units))

    def touch(self) -> None:
        """Note an edit. Inside a transaction this also makes other edits of the army wait."""
        self.updated = timezone.now()
        if not Army.objects.filter(pk=self.pk).update(updated=self.updated):
            raise ArmyError("This army has been deleted.")

    def _check_room_for_unit(self) -> None:
        self.touch()
        check_unit_count(self.units.filter(removed=None).count() + 1)


class Unit(models.Model):
    """A unit as the army file has it, so it keeps the label that it was built with."""

    army = models.ForeignKey(Army, on_delete=models.CASCADE, related_name="units")
    position = models.PositiveIntegerField()
    data = models.JSONField()
    removed = models.DateTimeField(null=True, blank=True)  # Kept for a while, for Undo.

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return self.as_rules().title

    def as_rules(self) -> rules.Unit:
        return msgspec.convert(self.data, rules.Unit)

    def become(self, unit: rules.Unit) -> None:
        check_unit(unit)
        self.data = msgspec.to_builtins(unit)
        self.save(update_fields=["data"])

    def remove(self) -> None:
        self.removed = timezone.now()
        self.save(update_fields=["removed"])
        self.army.units.filter(removed__lt=self.removed - UNDO_WINDOW).delete()

    def neighbour(self, *, earlier: bool) -> "Unit | None":
        others = self.army.units.filter(removed=None)
        if earlier:
            return others.filter(position__lt=self.position).last()
        return others.filter(position__gt=self.position).first()

    def move_past(self, other: "Unit") -> None:
        """Go just beyond it, as on the page. Removed units keep their places among the rest."""
        span = sorted((self.position, other.position))
        passed = self.army.units.filter(position__range=span).exclude(pk=self.pk)
        for unit in passed if other.position > self.position else passed.reverse():
            self.swap_places(unit)

    @transaction.atomic(savepoint=False)
    def swap_places(self, other: "Unit") -> None:
        self.position, other.position = other.position, self.position
        for unit in self, other:
            Unit.objects.filter(pk=unit.pk).update(position=unit.position)


def _columns(army: rules.Army) -> dict[str, Any]:
    return {
        "name": army.name,
        "ruleset": army.ruleset,
        "limit": army.budget,
        "faction": army.faction or "",
        "unique_faction": army.unique_faction or "",
        "costing": army.costing or "",
        "currency": army.currency,
        "most_model_g": army.caps.model_g,
        "most_copies": army.caps.copies,
        "format_name": army.format_name,
        **msgspec.structs.asdict(army.house_rules),
    }


def _rows(army: Army, units: Sequence[rules.Unit]) -> list[Unit]:
    return [
        Unit(army=army, position=position, data=msgspec.to_builtins(unit))
        for position, unit in enumerate(units)
    ]


def armies_as_data(player: Player | None) -> list[dict[str, Any]]:
    """All of a player's armies, each as its army file."""
    return [army_to_data(army.as_rules()) for army in Army.objects.of(player)]
