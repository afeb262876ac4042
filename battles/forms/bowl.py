"""A bowl of snacks, counted at the table and split into two armies."""

from collections.abc import Mapping
from typing import Any

from django import forms
from msgspec.structs import replace

from armybuilder.forms.bowl import PiecesField
from armybuilder.models import Player, Snack
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.filling import Supply, split_bowl, why_left_out
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.rulesets.squads import new_squad
from armybuilder.rules.snacks.keys import key_of
from armybuilder.rules.snacks.search import ALCOHOLIC

MOST_KINDS = 20
_MOST_FOUND = 6
_PREFIX = "have-"
_USUAL = (
    "Gummy bear",
    "Gummy worm",
    "Jelly bean",
    "Marshmallow",
    "Milk chocolate miniature",
    "Chocolate sandwich cookie",
    "Pretzel twist",
    "Grape",
)


class TableBowlForm(forms.Form):
    """A field for each snack that has been counted, after those that `typed["q"]` finds.

    Given an empty `army` of the battle's format, it cleans to `armies`.
    """

    def __init__(
        self,
        data: Any,
        *,
        player: Player | None,
        typed: Mapping[str, Any],
        army: Army | None = None,
    ) -> None:
        amounts = {k: typed[k] for k in typed if k.startswith(_PREFIX) and typed[k].strip()}
        super().__init__(data, initial=amounts)
        self.army, self.query = army, typed.get("q", "").strip()
        tokens = [name.removeprefix(_PREFIX) for name in amounts if name.isprintable()]
        counted = list(Snack.objects.visible_to(player).filter(token__in=tokens).order_by("id"))
        self.has_lost_a_snack = len(counted) < len(amounts)
        self.found = _found(self.query, player) if self.query else _usual()
        self.snacks = {_PREFIX + each.token: each.label for each in (*self.found, *counted)}
        for name, label in self.snacks.items():
            self.fields[name] = PiecesField(label)
            self.fields[name].widget.attrs["placeholder"] = "0"

    def snack_fields(self) -> list[tuple[Label, forms.BoundField]]:
        return [(label, self[name]) for name, label in self.snacks.items()]

    def clean(self) -> dict[str, Any]:
        assert self.army
        if self.has_lost_a_snack:
            raise forms.ValidationError("One of those snacks has left the pantry. Check the rest.")
        amounts = {name: pieces for name, pieces in self.cleaned_data.items() if pieces}
        if len(amounts) > MOST_KINDS:
            raise forms.ValidationError(f"A bowl can hold {MOST_KINDS} kinds of snack at most.")
        supplies = []
        for name, pieces in amounts.items():
            supplies.append(Supply(new_squad(self.snacks[name], self.army), pieces))
            if why := why_left_out(supplies[-1].squad, self.army):
                self.add_error(name, why)
        if self.errors:
            return {}
        if not supplies:
            raise forms.ValidationError("Say how many you have of at least one snack.")
        try:
            halves = split_bowl(self.army, supplies)
        except ArmyError as error:
            raise forms.ValidationError(str(error)) from error
        return {"armies": [replace(half, name="Half the bowl") for half in halves]}


def _found(query: str, player: Player | None) -> list[Snack]:
    hidden = () if player and player.diet.alcohol else (ALCOHOLIC,)
    return list(Snack.objects.listed_for(player).matching(query, lacking=hidden)[:_MOST_FOUND])


def _usual() -> list[Snack]:
    keys = {label.name: key_of(label) for label in pantry_labels() if label.name in _USUAL}
    stored = Snack.objects.in_bulk(keys.values(), field_name="key")
    return [stored[keys[name]] for name in _USUAL if keys[name] in stored]
