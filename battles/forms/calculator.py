"""The two units of an attack, and where they stand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.text import slugify
from msgspec.structs import replace

from armybuilder import models
from armybuilder.pantry import pantry_labels
from armybuilder.rules import limits
from armybuilder.rules.army import Army, HouseRules, RulesetId, Unit
from armybuilder.rules.bounds import ArmyError, check_army
from armybuilder.rules.checks import is_fence
from armybuilder.rules.label import Label
from armybuilder.rules.roster import profile_of
from armybuilder.rules.squads import new_squad
from armybuilder.samples import sample_armies
from battles.engine.contract import BadSetup
from battles.lab.calculator import Calculation

MAX_INCHES = 100
DEFAULTS = {
    "attacker": "milk-chocolate-bar",
    "defender": "gummy-bear",
    "inches": "0",
    "grams_per_die": str(HouseRules().grams_per_die),
}


@dataclass(frozen=True)
class Source:
    """A unit of some army, or a snack that is yet to be made into one."""

    group: str
    army: Army
    what: Unit | Label

    @property
    def name(self) -> str:
        if isinstance(self.what, Label):
            return self.what.name
        return f"{self.what.count} × {self.what.title}"


def fights(unit: Unit, army: Army) -> bool:
    return not is_fence(profile_of(unit, army))


def sources(ruleset: RulesetId, player: models.Player | None) -> Iterator[tuple[str, Source]]:
    for stored in models.Army.objects.of(player).filter(ruleset=ruleset):
        army = stored.as_rules(())
        for row in stored.live_units():
            if fights(unit := row.as_rules(), army):
                yield f"mine.{row.pk}", Source(f"My army: {army.title}", army, unit)
    for slug, army in sample_armies(ruleset).items():
        for place, unit in enumerate(army.units, 1):
            if fights(unit, army):
                yield f"{slug}.{place}", Source(f"Sample: {army.title}", army, unit)
    for label in sorted(pantry_labels(), key=lambda label: label.name):
        yield slugify(label.name), Source("Pantry", Army(ruleset=ruleset, units=()), label)


class InchesField(forms.FloatField):
    def to_python(self, value: Any) -> Any:
        return super().to_python((value or "").replace(",", ".").strip(' "″'))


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
    inches = InchesField(label="Range, in inches", min_value=0, max_value=MAX_INCHES)
    cover = forms.BooleanField(label="The defender has cover", required=False)
    grams_per_die = forms.IntegerField(
        label="Grams a die", min_value=limits.MIN_GRAMS_PER_DIE, max_value=limits.MAX_GRAMS_PER_DIE
    )

    def __init__(
        self, query: Mapping[str, str], ruleset: RulesetId, player: models.Player | None
    ) -> None:
        given = {name: value for name, value in query.items() if value.strip()}
        super().__init__(DEFAULTS | given, label_suffix="")
        self._sources = dict(sources(ruleset, player))
        groups: dict[str, list[tuple[str, str]]] = {}
        for key, source in self._sources.items():
            groups.setdefault(source.group, []).append((key, source.name))
        for name in ("attacker", "defender"):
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

    def _alone(self, side: str) -> Army:
        """An army of just that side's unit, which keeps the rules that its own army gives it."""
        source = self._sources[self.cleaned_data[side]]
        army, what = source.army, source.what
        army = replace(
            army, house_rules=HouseRules(grams_per_die=self.cleaned_data["grams_per_die"])
        )
        unit = new_squad(what, army) if isinstance(what, Label) else what
        unit = replace(unit, count=self.cleaned_data[f"{side}_count"] or unit.count)
        army = replace(army, name=f"The {side}", units=(unit,))
        check_army(army)
        return army
