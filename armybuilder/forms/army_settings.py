"""What a player sets for a whole army, at the top of the builder."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from msgspec.structs import replace

from armybuilder import models
from armybuilder.forms.formats import costing_field, limit_and_currency, limit_as_typed, limit_field
from armybuilder.forms.snack_fields import LineField, grams_a_die_field
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.format_codes import code_of, read_format
from armybuilder.rules.armies.format_words import limit_of
from armybuilder.rules.armies.formats import built_in_formats, format_of, with_costing
from armybuilder.rules.armies.packs import switched_to
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS, UNIQUE_FACTIONS


class ArmyForm(forms.Form):
    name = LineField(
        required=False,
        label="Army's name",
        widget=forms.TextInput({"placeholder": "Name your army", "autocomplete": "off"}),
    )
    format = forms.CharField(required=False, widget=forms.Select)  # Any code, listed or not.
    costing = costing_field(required=False)
    limit = forms.Field()  # Replaced, since it depends on the costing.
    faction = forms.ChoiceField(
        required=False,
        choices=[
            ("", "Mixed bag"),
            ("Factions", [(each.id, each.name) for each in FACTIONS.values()]),
            ("Unique factions", [(each.id, each.name) for each in UNIQUE_FACTIONS.values()]),
        ],
    )
    grams_per_die = grams_a_die_field(required=True)

    def __init__(self, data: Any = None, *, army: models.Army) -> None:
        self.army, self.settings = army, army.as_rules(())
        initial = {
            "name": army.name,
            "format": code_of(format_of(self.settings)),
            "costing": self.settings.costing_id,
            "limit": limit_as_typed(self.settings),
            "faction": army.unique_faction or army.faction,
            "grams_per_die": army.grams_per_die,
        }
        super().__init__(data, initial=initial, auto_id="army-%s")
        self.fields["limit"] = limit_field(self.settings)
        self.fields["format"].widget.choices = self.format_choices
        for name in {"faction", "grams_per_die"} - {*ARMY_RULESETS[army.ruleset].army_options}:
            del self.fields[name]

    @property
    def shown(self) -> str:
        """The stored values, as a query."""
        return urlencode(self.initial)

    @property
    def format_choices(self) -> list[tuple[str, str]]:
        """Those that are built in, its own, and those that it can go back to."""
        built_in = built_in_formats(self.settings.ruleset).values()
        formats = dict.fromkeys([*built_in, format_of(self.settings), *self.army.earlier_formats])
        return [
            (code_of(each), each.name if each in built_in else f"{each.title}, {limit_of(each)}")
            for each in formats
        ]

    def save(self) -> None:
        """Raises ArmyError."""
        army, chosen = self.army.as_rules(), self.cleaned_data
        army = replace(self._with_terms(army), name=chosen["name"])
        if "faction" in self.changed_data:
            unique = UNIQUE_FACTIONS.get(chosen["faction"])
            faction = unique.parent if unique else chosen["faction"] or None
            army = replace(army, faction=faction, unique_faction=unique.id if unique else None)
        self.army.save_settings(army)

    def _with_terms(self, army: Army) -> Army:
        """A format outranks a costing, and a costing the limit that was in the last one's unit."""
        chosen = self.cleaned_data
        if chosen["format"] not in ("", self.initial["format"]):
            return switched_to(army, read_format(chosen["format"], army.ruleset))
        if (costing := chosen["costing"]) not in ("", army.costing_id):
            limits = (each.limit for each in self.army.earlier_formats if each.costing == costing)
            changed = with_costing(army, costing, next(limits, None))
        else:
            limit, currency = limit_and_currency(chosen["limit"])
            changed = replace(army, limit=limit, currency=currency or army.currency)
        dice = chosen.get("grams_per_die", army.house_rules.grams_per_die)
        changed = replace(changed, house_rules=replace(army.house_rules, grams_per_die=dice))
        return changed if changed == army else replace(changed, format_name="")
