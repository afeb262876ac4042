"""The two units of an attack, and where they stand."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.utils.text import slugify
from msgspec.structs import replace

from armybuilder import models
from armybuilder.forms.snack_fields import AmountField, grams_a_die_field
from armybuilder.rules import limits
from armybuilder.rules.armies.army import Army, HouseRules, RulesetId, Unit
from armybuilder.rules.armies.roster import profile_of
from armybuilder.rules.armies.samples import offered_samples, sample_armies
from armybuilder.rules.armies.validation import ArmyError, check_army
from armybuilder.rules.labels.allergens.diet import Diet
from armybuilder.rules.labels.faction_guesses import is_alcoholic
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.rulesets.squads import new_squad
from battles.engine.contract import BadSetup
from battles.lab.calculator import Calculation

MAX_INCHES = 100
DEFAULTS = {
    "attacker": "milk-chocolate-bar",
    "defender": "gummy-bear",
    "inches": "0",
}
SIDES = ("attacker", "defender")


@dataclass(frozen=True)
class Source:
    """A unit of some army, or a snack that is yet to be made into one."""

    group: str
    army: Army
    what: Unit | Label
    is_own: bool = False
    is_offered: bool = True  # Otherwise it is listed only when the address names it.

    @property
    def name(self) -> str:
        if isinstance(self.what, Label):
            return self.what.name
        return f"{self.what.count} × {self.what.title}"


def fights(unit: Unit, army: Army) -> bool:
    return profile_of(unit, army).can_fight


def sources(
    ruleset: RulesetId, player: models.Player | None, own: Iterable[models.Army] | None = None
) -> Iterator[tuple[str, Source]]:
    """Every unit by its key. `own` narrows the player's armies to those."""
    for stored in models.Army.objects.of(player).filter(ruleset=ruleset) if own is None else own:
        army = stored.as_rules(())
        for row in stored.live_units():
            if fights(unit := row.as_rules(), army):
                yield f"mine.{row.pk}", Source(f"My army: {army.title}", army, unit, is_own=True)
    offered = offered_samples(diet := player.diet if player else Diet(), ruleset)
    for slug, army in sample_armies(ruleset).items():
        for place, unit in enumerate(army.units, 1):
            if fights(unit, army):
                group = f"Sample: {army.title}"
                yield f"{slug}.{place}", Source(group, army, unit, is_offered=slug in offered)
    empty = Army(ruleset=ruleset, units=())
    for label in sorted(pantry_labels(), key=lambda label: label.name):
        is_offered = diet.alcohol or not is_alcoholic(label)
        yield slugify(label.name), Source("Pantry", empty, label, is_offered=is_offered)


class InchesField(AmountField):
    def __init__(
        self,
        *,
        label: str = "",
        min_value: float = 0,
        max_value: float = MAX_INCHES,
        **options: Any,
    ) -> None:
        super().__init__(label, "inches", least=min_value, most=max_value, **options)


def unit_field() -> forms.ChoiceField:
    gone = "That unit is gone, or is in somebody else's army. Choose another."
    return forms.ChoiceField(error_messages={"invalid_choice": gone})


def count_field() -> forms.IntegerField:
    widget = forms.NumberInput({"placeholder": "usual"})
    return forms.IntegerField(
        required=False, min_value=1, max_value=limits.MAX_COUNT, widget=widget
    )


class CalculatorForm(forms.Form):
    """Always bound: whatever the address leaves out has a default."""

    attacker = unit_field()
    attacker_count = count_field()
    defender = unit_field()
    defender_count = count_field()
    inches = InchesField(label="Range, in inches")
    cover = forms.BooleanField(label="The defender has cover", required=False)
    grams_per_die = grams_a_die_field()

    def __init__(
        self, query: Mapping[str, str], ruleset: RulesetId, player: models.Player | None
    ) -> None:
        given = {name: value for name, value in query.items() if value.strip()}
        super().__init__(DEFAULTS | given, label_suffix="")
        self.fields["grams_per_die"].widget.attrs["placeholder"] = "army’s"
        self.search = given.get("q", "")
        self.page = models.Army.objects.page_of(
            player, given.get("page"), named=self.search, ruleset=ruleset
        )
        chosen = [self.data[side] for side in SIDES]
        rows = [match[1] for key in chosen if (match := re.fullmatch(r"mine\.([0-9]{1,18})", key))]
        in_use = models.Army.objects.of(player).filter(ruleset=ruleset, units__in=rows)
        self._sources = dict(sources(ruleset, player, dict.fromkeys([*in_use, *self.page])))
        groups: dict[str, list[tuple[str, str]]] = {}
        for key, source in self._sources.items():
            if source.is_offered or key in chosen:
                groups.setdefault(source.group, []).append((key, source.name))
        for name in SIDES:
            self.fields[name].choices = groups  # type: ignore[attr-defined]

    def calculation(self) -> Calculation | None:
        """None if the form has errors, which a unit that cannot fight adds to."""
        if not self.is_valid():
            return None
        inches, cover = self.cleaned_data["inches"], self.cleaned_data["cover"]
        try:
            return Calculation(
                self._alone("attacker"), self._alone("defender"), inches=inches, cover=cover
            )
        except (ArmyError, BadSetup) as refusal:
            self.add_error(None, str(refusal))
            return None

    @cached_property
    def house_rules(self) -> HouseRules:
        """Both sides play by one set: as typed, else a player's army's, else the attacker's."""
        if typed := self.cleaned_data["grams_per_die"]:
            return HouseRules(grams_per_die=typed)
        return max(self._chosen, key=lambda source: source.is_own).army.house_rules

    @property
    def built_otherwise(self) -> list[Source]:
        """The player's units whose cards show other dice than they have here."""
        own = (source for source in self._chosen if source.is_own)
        return [source for source in own if source.army.house_rules != self.house_rules]

    @property
    def _chosen(self) -> list[Source]:
        keys = dict.fromkeys(self.cleaned_data[side] for side in SIDES)
        return [self._sources[key] for key in keys]

    def _alone(self, side: str) -> Army:
        """An army of just that side's unit, which keeps the rules that its own army gives it."""
        source = self._sources[self.cleaned_data[side]]
        army, what = replace(source.army, house_rules=self.house_rules), source.what
        unit = new_squad(what, army) if isinstance(what, Label) else what
        unit = replace(unit, count=self.cleaned_data[f"{side}_count"] or unit.count)
        army = replace(army, name=f"The {side}", units=(unit,))
        check_army(army)
        return army
