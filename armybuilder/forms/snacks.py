"""Finding a snack, weighing one, and overruling a guess."""

from typing import Any, Literal

from django import forms
from msgspec.structs import replace

from armybuilder.forms.snack_fields import (
    FACTION_CHOICES,
    LineField,
    faction_field,
    grams_field,
    pieces_field,
)
from armybuilder.models.snack_queries import SnackQuerySet
from armybuilder.rules.armies.validation import ArmyError, check_label
from armybuilder.rules.labels.allergens.diet import Diet
from armybuilder.rules.labels.allergens.finding import ALLERGENS
from armybuilder.rules.labels.faction_guesses import DEFAULT_FACTION, guess_faction
from armybuilder.rules.labels.label import TYPED, Label, exact
from armybuilder.rules.labels.makers import MAKERS
from armybuilder.rules.labels.nutrients import MICRONUTRIENTS
from armybuilder.rules.labels.pieces import GLASS_GRAMS, is_poured
from armybuilder.rules.snacks.matches import Search, Tags
from armybuilder.rules.snacks.search import ALCOHOLIC, ALLERGENS_KNOWN

LAST_PAGE = 100

# How a snack stands to the allergens being avoided. Without any, every snack is in the first.
Group = Literal["not_listed", "unknown", "listed"]
GROUPS: tuple[Group, ...] = ("not_listed", "unknown", "listed")


def _filter(choices: Any) -> forms.ChoiceField:
    listed = [("", "Any"), *choices]
    # Each form would make a deep copy of a list, and one is made at every key that is typed.
    return forms.ChoiceField(choices=lambda: listed, required=False)


class SearchForm(forms.Form):
    """A field that makes no sense is left out of the search."""

    q = LineField(required=False, max_length=None)
    faction = _filter(FACTION_CHOICES)
    maker = _filter(MAKERS.items())
    spell = _filter((nutrient.id, nutrient.name) for nutrient in MICRONUTRIENTS)
    alcohol = _filter([("without", "Without alcohol"), ("with", "With alcohol")])
    without = forms.MultipleChoiceField(
        choices=lambda: ALLERGENS, required=False, widget=forms.MultipleHiddenInput
    )
    group = _filter((group, group) for group in GROUPS)
    page = forms.IntegerField(min_value=1, max_value=LAST_PAGE, required=False)

    def __init__(self, data: Any, diet: Diet | None = None) -> None:
        super().__init__(data, auto_id="find-%s")
        self.diet = diet or Diet()
        self.full_clean()
        self.query: str = self.cleaned_data["q"]
        self.page_number: int = self.cleaned_data.get("page") or 1
        self.allergens: list[str] = self.cleaned_data.get("without", [])

    @property
    def is_filtered(self) -> bool:
        return any(self.cleaned_data.get(name) for name in ("faction", "maker", "spell", "alcohol"))

    @property
    def tags(self) -> list[str]:
        """Those of the filters that have nothing to do with diet."""
        chosen = map(self.cleaned_data.get, ("faction", "maker", "spell"))
        return [tag for tag in chosen if tag]

    @property
    def avoided(self) -> frozenset[str]:
        return self.diet.allergies.union(self.allergens)

    @property
    def hides_alcohol(self) -> bool:
        """Whether the diet does. A filter that is asked for outright overrules it."""
        return not self.diet.alcohol and not self.cleaned_data.get("alcohol")

    def narrow(self, snacks: SnackQuerySet, search: Search, group: Group | None) -> SnackQuerySet:
        """The matches in one group, or in any."""
        return snacks.matching(search, **self.tags_for(group)._asdict())

    def tags_for(self, group: Group | None) -> Tags:
        """Those of the filters and the diet, for one group or for any."""
        chosen, avoided = self.cleaned_data, sorted(self.avoided)
        having = self.tags
        lacking: list[str] = []
        if chosen.get("alcohol") or self.hides_alcohol:
            (having if chosen.get("alcohol") == "with" else lacking).append(ALCOHOLIC)
        if group == "listed":
            return Tags(having, lacking, any_of=avoided)
        if avoided and group:
            lacking += avoided
            (having if group == "not_listed" else lacking).append(ALLERGENS_KNOWN)
        return Tags(having, lacking)


class LabelBuildingForm(forms.Form):
    """A form whose result is `label`, once it is valid."""

    label: Label

    def make_label(self) -> Label:
        raise NotImplementedError

    def clean(self) -> None:
        if not self.errors:
            self.label = self.make_label()
            try:
                check_label(self.label)
            except ArmyError as error:
                raise forms.ValidationError(str(error)) from error

    def chosen_faction(self) -> str:
        chosen = self.cleaned_data
        wrapper = f"{chosen.get('brand', '')} {chosen['name']}"
        return chosen["faction"] or guess_faction(wrapper) or DEFAULT_FACTION


class WeighForm(LabelBuildingForm):
    """How heavy the pieces of a known snack are."""

    pieces = pieces_field("Pieces", required=True)
    grams = grams_field("Weight in grams", required=True)

    def __init__(self, data: Any, original: Label) -> None:
        initial = {"pieces": original.pieces_per_serving, "grams": original.serving_g}
        if is_poured(original):
            initial = {"pieces": 1.0, "grams": float(GLASS_GRAMS)}
        elif original.estimated:
            initial["pieces"] = None
        elif not any(initial.values()):
            initial["pieces"] = 1.0
        super().__init__(data, initial=initial)
        self.original = original
        first_gap = "grams" if initial["pieces"] else "pieces"
        self.fields[first_gap].widget.attrs["autofocus"] = True

    def make_label(self) -> Label:
        """The label's own serving stands, since its spells are worked out from that."""
        original = self.original
        pieces, grams = exact(self.cleaned_data["pieces"]), exact(self.cleaned_data["grams"])
        if original.serving_g:
            count = exact(original.serving_g) * pieces / grams
            was_counted = original.pieces_per_serving is not None and not original.estimated
            corrected = original.corrected or was_counted
            return replace(
                original, pieces_per_serving=float(count), estimated=False, corrected=corrected
            )
        count = exact(original.pieces_per_serving) if original.pieces_per_serving else pieces
        serving = count * grams / pieces
        return replace(original, serving_g=float(serving), pieces_per_serving=float(count))


class WeighNewForm(LabelBuildingForm):
    """A snack with no wrapper. Its weight is all that Warmunchies needs."""

    name = LineField()
    faction = faction_field()
    pieces = pieces_field("Pieces", required=True)
    grams = grams_field("Weight in grams", required=True)

    def make_label(self) -> Label:
        return Label(
            name=self.cleaned_data["name"],
            faction=self.chosen_faction(),
            serving_g=self.cleaned_data["grams"],
            pieces_per_serving=self.cleaned_data["pieces"],
            source=TYPED,
        )


class GuessForm(forms.Form):
    """One tap: either a faction or a maker."""

    faction = forms.ChoiceField(choices=FACTION_CHOICES, required=False)
    maker = forms.ChoiceField(choices=[*MAKERS.items(), ("none", "None")], required=False)

    def applied_to(self, label: Label) -> Label:
        faction, maker = self.cleaned_data["faction"], self.cleaned_data["maker"]
        chosen_maker = (maker if maker in MAKERS else "") if maker else label.maker
        return replace(label, faction=faction or label.faction, maker=chosen_maker)
