"""What the US and the European form of a label share."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from django import forms
from msgspec.structs import replace

from armybuilder.forms.snack_fields import (
    AmountField,
    BarcodeField,
    LineField,
    faction_field,
    grams_field,
    pieces_field,
)
from armybuilder.forms.snacks import LabelBuildingForm
from armybuilder.rules.labels.allergens.declaring import with_added_allergens
from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.allergens.finding import ALLERGENS
from armybuilder.rules.labels.label import TYPED, Label, exact
from armybuilder.rules.labels.nutrients import (
    NUTRIENTS,
    SUB_LINES,
    Nutrient,
)
from armybuilder.rules.labels.panels.reading import UNREAD, UNSURE
from armybuilder.rules.labels.style import Style
from armybuilder.rules.labels.warnings import warnings_for
from armybuilder.rules.wording import number

BLANK = Label(name="", faction="", source=TYPED)
TICKS = ("allergens", "traces")


class Row(NamedTuple):
    """One line of the label, with the one or two boxes that it is typed in."""

    name: str
    boxes: list[forms.BoundField]
    minor: bool
    warning: str


def _allergens_field(label: str, *extra: tuple[str, str]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label,
        choices=[*ALLERGENS.items(), *extra],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


class LabelForm(LabelBuildingForm):
    """A doubtful figure is shown once with its warning, and saved if the player insists."""

    style: ClassVar[Style]
    main_keys: ClassVar[tuple[str, ...]]

    name = LineField()
    brand = LineField(required=False)
    barcode = BarcodeField(required=False)
    faction = faction_field()
    serving_g = grams_field("Serving size")
    pieces_per_serving = pieces_field("Pieces in a serving")
    allergens = _allergens_field("Contains", ("none", "None of these"))
    traces = _allergens_field("May contain")
    # What was ticked when the form was drawn. Only that can have been unticked.
    allergens_shown = forms.CharField(required=False, widget=forms.HiddenInput)
    traces_shown = forms.CharField(required=False, widget=forms.HiddenInput)
    insist = forms.BooleanField(required=False)
    # From a photo. The server keeps none, so the form carries it, as a JPEG in base 64.
    picture = forms.RegexField(r"\A[A-Za-z0-9+/=]*\Z", required=False, widget=forms.HiddenInput)
    doubted = forms.MultipleChoiceField(
        choices=[(key, key) for key in ("serving_g", *NUTRIENTS)],
        required=False,
        widget=forms.MultipleHiddenInput,
    )
    # These are no list, so they rule nothing out.
    seen_allergens = _allergens_field("Named in the photo")

    def __init__(
        self, data: Any, original: Label = BLANK, *, needed: Mapping[str, str] | None = None
    ) -> None:
        """`needed` has the nutrients that must be given, each with the reason."""
        super().__init__(data)
        self.original, self.needed = original, needed or {}
        self.warnings = dict(warnings_for(original))
        self.has_new_warnings = False
        self.is_switching, self.switch_note = False, ""
        self.initial = {name: getattr(original, name, None) for name in self.fields}
        for name in TICKS:
            self.initial[name] = [id for id in getattr(original, name) or () if id in ALLERGENS]
            self.initial[f"{name}_shown"] = " ".join(self.initial[name])
        if original.allergens == ():
            self.initial["allergens"] = ["none"]
        self.boxes = {key: self.add_boxes(nutrient) for key, nutrient in NUTRIENTS.items()}

    def add_boxes(self, nutrient: Nutrient) -> list[str]:
        """Add the fields that a nutrient is typed in, and give their names."""
        raise NotImplementedError

    def typed_per_100g(self, nutrient: Nutrient) -> Fraction | None:
        raise NotImplementedError

    def show(self, nutrient: Nutrient, per_100g: Fraction | None, serving_g: Fraction) -> None:
        """Fill a line in with a figure from the other style of form."""
        raise NotImplementedError

    def copy_line(self, nutrient: Nutrient, amount: float | None, percent: float | None) -> None:
        """Fill a line in as a wrapper of this style prints it."""
        raise NotImplementedError

    @property
    def serving_g_typed(self) -> Fraction:
        """With no serving, per serving and per 100 g are taken to be the same."""
        return self.typed("serving_g") or Fraction(100)

    def switched_to(self, kind: type["LabelForm"]) -> "LabelForm":
        """The other style of form with all that was typed, or this one if a figure is unclear."""
        for field in self.fields.values():
            field.required = False
        self.is_switching = True
        self.full_clean()
        retyped = [nutrient for key, nutrient in NUTRIENTS.items() if self.is_retyped(key)]
        figures = {nutrient: self.typed_per_100g(nutrient) for nutrient in retyped}
        if self.errors:
            return self
        other = kind(None, self.original, needed=self.needed)
        other.initial.update({name: self[name].data for name in self.base_fields})
        if self.typed("serving_g") and "serving_g" in self.changed_data:
            known = {NUTRIENTS[key]: exact(each) for key, each in self.original.per_100g.items()}
            figures = {**known, **figures}
        for nutrient, per_100g in figures.items():
            other.show(nutrient, per_100g, self.serving_g_typed)
        if any(figures.values()):
            other.switch_note = (
                f"Your figures were converted, for a serving of {number(self.serving_g_typed)} g."
                if self.typed("serving_g")
                else "With no serving size to convert by, your figures are as you typed them."
            )
        return other

    def is_retyped(self, key: str) -> bool:
        return any(name in self.changed_data for name in self.boxes[key])

    def is_blank(self, key: str) -> bool:
        return all(self[name].value() in ("", None) for name in self.boxes.get(key, [key]))

    def doubt(self, key: str) -> str:
        """About a line that was read from a photo."""
        if key not in (self["doubted"].value() or ()):
            return ""
        return UNREAD if self.is_blank(key) else UNSURE

    @property
    def serving_doubt(self) -> str:
        return self.doubt("serving_g")

    def add_box(self, name: str, label: str, unit: str, initial: Fraction | float | None) -> str:
        self.fields[name] = AmountField(label, unit)
        self.initial[name] = None if initial is None else float(initial)
        return name

    def typed(self, name: str) -> Fraction | None:
        amount = self.cleaned_data.get(name)
        return None if amount is None else exact(amount)

    @property
    def main_rows(self) -> list[Row]:
        return self._rows(self.main_keys)

    @property
    def other_rows(self) -> list[Row]:
        return self._rows(key for key in NUTRIENTS if key not in self.main_keys)

    @property
    def shows_other_rows(self) -> bool:
        rows = self.other_rows
        if self["picture"].value() and any(box.value() for row in rows for box in row.boxes):
            return True  # Nothing from a photo is saved unseen.
        return any(row.warning or any(box.errors for box in row.boxes) for row in rows)

    @property
    def unticked_allergens(self) -> str:
        """What is known from the name or the source, and stays whatever is ticked."""
        had = allergens_of(self.original)
        return had._replace(
            contains=tuple(id for id in had.contains if id not in (self.original.allergens or ())),
            traces=tuple(id for id in had.traces if id not in (self.original.traces or ())),
        ).listed

    def _rows(self, keys: Iterable[str]) -> list[Row]:
        rows = []
        for key in keys:
            boxes = [self[name] for name in self.boxes[key]]
            warning = self.warnings.get(key) or self.doubt(key)
            rows.append(Row(str(boxes[0].label), boxes, key in SUB_LINES, warning))
        return rows

    def clean(self) -> None:
        if self.is_switching:
            return
        super().clean()
        if self.errors:
            return
        for key, why in self.needed.items():
            if key not in self.label.per_100g:
                self.add_error(self.boxes[key][-1], why)
        seen, self.warnings = self.warnings, dict(warnings_for(self.label))
        self.has_new_warnings = not self.warnings.items() <= seen.items()
        if self.has_new_warnings and not self.cleaned_data["insist"]:
            raise forms.ValidationError("Some figures look wrong. Mend them, or save it as it is.")

    def make_label(self) -> Label:
        original, chosen = self.original, self.cleaned_data
        per_100g = {}
        for key, nutrient in NUTRIENTS.items():
            # A box shows a rounded figure, so one that was left alone keeps the exact figure.
            retyped = self.is_retyped(key)
            amount = self.typed_per_100g(nutrient) if retyped else original.per_100g.get(key)
            if amount is not None:
                per_100g[key] = float(amount)
        serving_g, pieces = (
            chosen[name] if name in self.changed_data else getattr(original, name)
            for name in ("serving_g", "pieces_per_serving")
        )
        allergens, traces = map(self._ticked, TICKS)
        is_listed = allergens or chosen["allergens"]
        ticked = replace(
            original, allergens=allergens if is_listed else None, traces=traces or None
        )
        label = replace(
            ticked,
            name=chosen["name"],
            brand=chosen["brand"],
            barcode=chosen["barcode"] or None,
            faction=self.chosen_faction(),
            serving_g=serving_g,
            pieces_per_serving=pieces,
            estimated=original.estimated and pieces == original.pieces_per_serving,
            per_100g=per_100g,
            corrected=original.source != TYPED,
            style=self.style,
        )
        seen = replace(BLANK, found_allergens=tuple(chosen["seen_allergens"]))
        label = with_added_allergens(label, seen)
        return with_added_allergens(label, ticked)  # The old name may have told of an allergen.

    def _ticked(self, name: str) -> tuple[str, ...]:
        """Those ticked, and those that the label has and the player had no box to untick for."""
        had, ticked = getattr(self.original, name) or (), self.cleaned_data[name]
        if f"{name}_shown" in self.data:
            shown = self.cleaned_data[f"{name}_shown"].split()
        else:
            shown = self.initial[name] if ticked else []
        kept = [id for id in had if id in ticked or id not in shown]
        return tuple(dict.fromkeys([*kept, *(id for id in ticked if id in ALLERGENS)]))


def rounded(amount: Fraction | None, *, digits: int) -> str:
    """To that many significant figures, and never coarser than a whole number."""
    if amount is None:
        return ""
    return f"{float(amount):.{max(digits, len(str(round(amount))))}g}"
