"""Making a format, and the fields for its terms that other forms share."""

from typing import Any

from django import forms

from armybuilder.forms.snack_fields import (
    LineField,
    PriceField,
    WholeAmountField,
    grams_a_die_field,
)
from armybuilder.rules import limits
from armybuilder.rules.armies.army import USUAL_LIMITS, Army, Caps, HouseRules, RulesetId
from armybuilder.rules.armies.format_codes import checked
from armybuilder.rules.armies.format_words import PARRY, SPICES
from armybuilder.rules.armies.formats import Format, built_in_formats, empty_army, with_costing
from armybuilder.rules.labels.amounts import PIECES
from armybuilder.rules.labels.prices import Price, money
from armybuilder.rules.missions import MISSIONS
from armybuilder.rules.rulesets.registry import ARMY_RULESETS, costing_of


class NamedChoiceField(forms.ChoiceField):
    """Takes an id in any case, and names one that it does not know."""

    def __init__(self, what: str, choices: dict[Any, str], **options: Any) -> None:
        ids = ", ".join(filter(None, choices))
        unknown = f"There is no {what} called “%(value)s”. Choose from {ids}."
        super().__init__(choices=choices, error_messages={"invalid_choice": unknown}, **options)

    def to_python(self, value: Any) -> str:
        return str(value or "").strip().lower()[:40]


def costing_field(**options: Any) -> NamedChoiceField:
    choices = {id: id.capitalize() for id in USUAL_LIMITS}
    return NamedChoiceField("costing", choices, label="Cost by", **options)


def mission_field() -> NamedChoiceField:
    choices = {id: f"{mission.name}: {mission.goal}" for id, mission in MISSIONS.items()}
    return NamedChoiceField("mission", choices, required=False)


def parry_field(ruleset: RulesetId) -> forms.BooleanField:
    return forms.BooleanField(required=False, help_text=PARRY[ruleset])


def spices_field() -> forms.BooleanField:
    return forms.BooleanField(required=False, help_text=SPICES)


def limit_field(army: Army) -> forms.Field:
    """In the army's costing. `limit_and_currency` reads what it cleans to."""
    if army.costing == "price":
        return PriceField("Limit", least=1, most=limits.MAX_BUDGET, required=True)
    unit = costing_of(army).unit
    return WholeAmountField(f"Limit, {unit}", unit, least=1, most=limits.MAX_BUDGET, required=True)


def limit_as_typed(army: Army) -> str:
    return money(army.budget, army.currency) if army.costing == "price" else str(army.budget)


def limit_and_currency(cleaned: Price | int) -> Price:
    return cleaned if isinstance(cleaned, Price) else Price(cleaned, "")


class FormatForm(forms.Form):
    name = LineField(required=False, widget=forms.TextInput({"placeholder": "Friday night"}))
    costing = costing_field()
    limit = forms.Field()  # Replaced, since it depends on the costing.
    mission = mission_field()
    parry = forms.Field()  # Replaced, since its words depend on the ruleset.
    spices = spices_field()
    model_g = WholeAmountField(
        "Heaviest model, g",
        "g",
        least=1,
        most=limits.MAX_MODEL_GRAMS,
        help_text="Leave it empty for any weight.",
    )
    copies = WholeAmountField(
        "Units of a snack",
        PIECES,
        least=1,
        most=limits.MAX_UNITS,
        help_text="Leave it empty for any number.",
    )
    grams_per_die = grams_a_die_field()

    def __init__(self, data: Any, *, start: Format, costing: str = "") -> None:
        """`costing` is one that was chosen since the form was drawn from `start`."""
        army = empty_army(start)
        if chosen := next((id for id in USUAL_LIMITS if id == costing.strip().lower()), None):
            army = with_costing(army, chosen)
        initial = {
            "name": army.format_name,
            "costing": army.costing_id,
            "limit": limit_as_typed(army),
            "mission": army.house_rules.mission,
            "parry": army.has_parry,
            "spices": army.house_rules.spices,
            "model_g": army.caps.model_g,
            "copies": army.caps.copies,
            "grams_per_die": army.house_rules.grams_per_die,
        }
        super().__init__(data, initial=initial)
        self.ruleset = start.ruleset
        self.fields["limit"] = limit_field(army)
        self.fields["parry"] = parry_field(self.ruleset)
        if "grams_per_die" not in ARMY_RULESETS[self.ruleset].army_options:
            del self.fields["grams_per_die"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name.lower() in (each.name.lower() for each in built_in_formats(self.ruleset).values()):
            raise forms.ValidationError(f"{name} is a built-in format. Give yours another name.")
        return name

    def format(self) -> Format:
        chosen, usual = self.cleaned_data, HouseRules()
        limit, currency = limit_and_currency(chosen["limit"])
        return checked(
            Format(
                name=chosen["name"],
                ruleset=self.ruleset,
                costing=chosen["costing"],
                limit=limit,
                currency=currency,
                house_rules=HouseRules(
                    grams_per_die=chosen.get("grams_per_die") or usual.grams_per_die,
                    parry=chosen["parry"],
                    mission=chosen["mission"] or usual.mission,
                    spices=chosen["spices"],
                ),
                caps=Caps(model_g=chosen["model_g"], copies=chosen["copies"]),
            )
        )
