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
from armybuilder.forms.formats import NamedChoiceField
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
from battles.engine.battlefield.spices import SPICES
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
class UnitChoice:
    """A unit of some army, or a snack that is yet to be made into one."""

    group: str
    army: Army
    unit_or_snack: Unit | Label
    is_own: bool = False
    is_listed: bool = True  # Otherwise it is listed only when the address names it.

    @property
    def name(self) -> str:
        if isinstance(self.unit_or_snack, Label):
            return self.unit_or_snack.name
        return f"{self.unit_or_snack.count} × {self.unit_or_snack.title}"


def fights(unit: Unit, army: Army) -> bool:
    return profile_of(unit, army).can_fight


def unit_choices(
    ruleset: RulesetId, player: models.Player | None, own: Iterable[models.Army] | None = None
) -> Iterator[tuple[str, UnitChoice]]:
    """Every unit by its key. `own` narrows the player's armies to those."""
    for stored in models.Army.objects.of(player).filter(ruleset=ruleset) if own is None else own:
        army = stored.as_rules(())
        for row in stored.live_units():
            if fights(unit := row.as_rules(), army):
                yield (
                    f"mine.{row.pk}",
                    UnitChoice(f"My army: {army.title}", army, unit, is_own=True),
                )
    listed_samples = offered_samples(diet := player.diet if player else Diet(), ruleset)
    for slug, army in sample_armies(ruleset).items():
        for place, unit in enumerate(army.units, 1):
            if fights(unit, army):
                group = f"Sample: {army.title}"
                yield (
                    f"{slug}.{place}",
                    UnitChoice(group, army, unit, is_listed=slug in listed_samples),
                )
    empty = Army(ruleset=ruleset, units=())
    for label in sorted(pantry_labels(), key=lambda label: label.name):
        is_listed = diet.alcohol or not is_alcoholic(label)
        yield slugify(label.name), UnitChoice("Pantry", empty, label, is_listed=is_listed)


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


def spice_field(label: str) -> NamedChoiceField:
    choices = {"": "None"} | {id: spice.name for id, spice in SPICES.items()}
    return NamedChoiceField("spice", choices, label=label, required=False)


class CalculatorForm(forms.Form):
    """Always bound: whatever the address leaves out has a default."""

    attacker = unit_field()
    attacker_count = count_field()
    defender = unit_field()
    defender_count = count_field()
    inches = InchesField(label="Range, in inches")
    cover = forms.BooleanField(label="The defender has cover", required=False)
    parry = forms.BooleanField(label="Parry, as in the Club format", required=False)
    attacker_spice = spice_field("Attacker's spice")
    defender_spice = spice_field("Defender's spice")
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
        self._choices = dict(unit_choices(ruleset, player, dict.fromkeys([*in_use, *self.page])))
        groups: dict[str, list[tuple[str, str]]] = {}
        for key, choice in self._choices.items():
            if choice.is_listed or key in chosen:
                groups.setdefault(choice.group, []).append((key, choice.name))
        for name in SIDES:
            self.fields[name].choices = groups  # type: ignore[attr-defined]

    def calculation(self) -> Calculation | None:
        """None if the form has errors, which a unit that cannot fight adds to."""
        if not self.is_valid():
            return None
        where = {name: self.cleaned_data[name] for name in ("inches", "cover", "parry")}
        where["spices"] = [self.cleaned_data[f"{side}_spice"] for side in SIDES]
        try:
            return Calculation(self._army_of("attacker"), self._army_of("defender"), **where)
        except (ArmyError, BadSetup) as refusal:
            self.add_error(None, str(refusal))
            return None

    @cached_property
    def house_rules(self) -> HouseRules:
        """Both sides play by one set: as typed, else a player's army's, else the attacker's."""
        built = max(self._chosen, key=lambda choice: choice.is_own).army.house_rules
        return HouseRules(grams_per_die=self.cleaned_data["grams_per_die"] or built.grams_per_die)

    @property
    def with_other_house_rules(self) -> list[UnitChoice]:
        """The player's units whose cards show other dice than they have here."""
        own = (choice for choice in self._chosen if choice.is_own)
        grams = self.house_rules.grams_per_die
        return [choice for choice in own if choice.army.house_rules.grams_per_die != grams]

    @property
    def built_for_parry(self) -> UnitChoice | None:
        """A unit whose army has Parry, when this attack has not."""
        built = (choice for choice in self._chosen if choice.army.has_parry)
        return None if self.cleaned_data["parry"] else next(built, None)

    @property
    def _chosen(self) -> list[UnitChoice]:
        keys = dict.fromkeys(self.cleaned_data[side] for side in SIDES)
        return [self._choices[key] for key in keys]

    def _army_of(self, side: str) -> Army:
        """An army of just that side's unit, which keeps the rules that its own army gives it."""
        choice = self._choices[self.cleaned_data[side]]
        army, unit_or_snack = (
            replace(choice.army, house_rules=self.house_rules),
            choice.unit_or_snack,
        )
        unit = new_squad(unit_or_snack, army) if isinstance(unit_or_snack, Label) else unit_or_snack
        unit = replace(unit, count=self.cleaned_data[f"{side}_count"] or unit.count)
        army = replace(army, name=f"The {side}", units=(unit,))
        check_army(army)
        return army
