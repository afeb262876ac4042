"""The builder's forms."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django import forms
from msgspec.structs import replace

from armybuilder.forms.snack_fields import (
    AmountField,
    LineField,
    PriceField,
    grams_field,
    pieces_field,
)
from armybuilder.rules import limits
from armybuilder.rules.armies.army import DEFAULT_RULESET, Army, Unit
from armybuilder.rules.armies.army_file import read_army_or_backup
from armybuilder.rules.armies.format_codes import read_format
from armybuilder.rules.armies.formats import empty_army
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import MAKERS, maker_of
from armybuilder.rules.labels.pieces import missing_from
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS
from armybuilder.rules.rulesets.warmunchies.options import open_rules
from armybuilder.rules.rulesets.warmunchies.profiles import MAX_SQUARES, MIN_SQUARES, has_squares
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from armybuilder.rules.rulesets.warmunchies.suggestions import suggestions_for

FormT = TypeVar("FormT", bound=forms.BaseForm)


def validated(form: FormT) -> FormT:
    """The form if it is valid. An edit has no page to show errors on, so the first is raised."""
    for field in form:
        if field.errors:
            raise ArmyError(f"{field.label}: {field.errors[0]}")
    return form


def _choices(ids: Iterable[str]) -> list[tuple[str, str]]:
    return [(id, id) for id in ids]


class NewArmyForm(forms.Form):
    ruleset = forms.ChoiceField(choices=_choices(ARMY_RULESETS), required=False)
    format = forms.CharField(required=False)

    def empty_army(self) -> Army:
        """Raises ArmyError."""
        ruleset = self.cleaned_data["ruleset"] or DEFAULT_RULESET
        return empty_army(read_format(self.cleaned_data["format"] or "original", ruleset))


class SquadForm(forms.Form):
    name = LineField(required=False)
    count = forms.IntegerField(min_value=1, max_value=limits.MAX_COUNT)
    rules = forms.MultipleChoiceField(choices=_choices(SPECIAL_RULES), required=False)
    squares = forms.IntegerField(min_value=MIN_SQUARES, max_value=MAX_SQUARES, required=False)
    faction = forms.ChoiceField(choices=_choices(FACTIONS), required=False)
    maker = forms.ChoiceField(choices=_choices(MAKERS), required=False)

    def new_name(self) -> str | None:
        """None from a vehicle's later parts, which do not show its name."""
        return str(self.cleaned_data["name"]) if "name" in self.data else None

    def applied_to(self, squad: Unit, army: Army) -> Unit:
        chosen, label = self.cleaned_data, squad.label
        picked = tuple(dict.fromkeys(chosen["rules"]))
        if "maker" in self.data and chosen["maker"] != (maker_of(label) or ""):
            label = replace(label, maker=chosen["maker"])
        if chosen["faction"] not in ("", label.faction):
            label = replace(label, faction=chosen["faction"])
            wanted = picked + suggestions_for(label).given
            picked = tuple(rule for rule in open_rules(label, army) if rule in wanted)
        squares = chosen["squares"] if has_squares(picked) else None
        return replace(squad, count=chosen["count"], rules=picked, squares=squares, snack=label)


class MeasureForm(forms.Form):
    """Asks for just what a label lacks."""

    serving_g = grams_field("Grams in a serving", required=True)
    pieces_per_serving = pieces_field("Pieces in a serving", required=True)

    def __init__(self, data: Any, *, label: Label) -> None:
        super().__init__(data)
        self.label = label
        self.fields = {name: self.fields[name] for name in missing_from(label)}

    def measured(self) -> Label:
        return replace(self.label, **{name: self.cleaned_data[name] for name in self.fields})


class PackForm(forms.Form):
    pack_g = AmountField(
        "A pack's weight", "g", least=0.01, most=limits.MAX_PACK_GRAMS, required=True
    )
    pack_price = PriceField("A pack's price", most=limits.MAX_PACK_PRICE)


class ImportForm(forms.Form):
    file = forms.FileField(
        label="An army file or a backup",
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )

    def clean_file(self) -> Army | list[Army]:
        content = self.cleaned_data["file"].read(limits.MAX_BACKUP_BYTES + 1)
        if content.startswith(b"PK"):
            raise forms.ValidationError("This is a ZIP. Unzip it, and import each file in it.")
        try:
            return read_army_or_backup(content)
        except ArmyError as error:
            raise forms.ValidationError(str(error)) from error
