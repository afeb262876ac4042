"""Setting a battle up: the house rules, and each seat's bag."""

from typing import Any

import msgspec
from django import forms

from armybuilder.models import Player
from armybuilder.rules.limits import MAX_NAME_LENGTH
from battles.boards.base import EntryForm
from battles.games.warriors import RULESET
from battles.games.warriors.bags import why_not_size
from battles.games.warriors.roles import ROLES, Colour
from battles.games.warriors.state import (
    BAG_SIZES,
    BOARD_SIZES,
    FULL_BAG,
    FUN_SIZE,
    Bag,
    HouseRules,
)

DEFAULTS = HouseRules()


def saved_bags(player: Player | None) -> dict[str, Bag]:
    """A player's bags, by their keepsakes' ids."""
    kept = player.keepsakes.filter(game=RULESET.id) if player else ()
    return {keepsake.id: msgspec.convert(keepsake.entry, Bag) for keepsake in kept}


def bag_choices(bags: dict[str, Bag]) -> list[tuple[str, str]]:
    return [(key, f"{bag.name} ({bag.size} pieces)") for key, bag in bags.items()]


def board_size_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label="Board",
        choices=[(size, f"{size} × {size}") for size in BOARD_SIZES],
        coerce=int,
        initial=DEFAULTS.board_size,
        required=False,
        empty_value=DEFAULTS.board_size,  # type: ignore[arg-type]
    )


class HouseRulesForm(forms.Form):
    board_size = board_size_field()
    bag_size = forms.TypedChoiceField(
        label="Random bags",
        choices=[(FUN_SIZE, f"Fun size, {FUN_SIZE}"), (FULL_BAG, f"Full bag, {FULL_BAG}")],
        coerce=int,
        initial=DEFAULTS.bag_size,
        help_text="Against a real bag, a random one holds as many as that does.",
    )
    diagonals = forms.BooleanField(
        initial=DEFAULTS.diagonals,
        required=False,
        help_text="Off, steps, attacks and blasts reach four squares instead of eight.",
    )
    soft_tanks = forms.BooleanField(
        label="Soft Tanks",
        initial=DEFAULTS.soft_tanks,
        required=False,
        help_text="Soldiers and Ninjas can eat a Tank too, with two attacks.",
    )


class BagForm(EntryForm):
    """A saved bag, or the colours of a real one; with neither, a random bag."""

    template_name = "battles/warriors/bag_form.html"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._saved = saved_bags(self.player)
        if self._saved:
            self.fields["saved"] = forms.ChoiceField(
                label="Bag",
                choices=[("", "A new bag"), *bag_choices(self._saved)],
                required=False,
            )
        for colour, role in ROLES.items():
            self.fields[colour] = forms.IntegerField(
                label=f"{colour.capitalize()} ({role.name})",
                min_value=0,
                max_value=BAG_SIZES[-1],
                required=False,
            )
        self.fields["bag_name"] = forms.CharField(
            label="Save this bag as",
            max_length=MAX_NAME_LENGTH,
            required=False,
            help_text="Name it to play it again, or to print its roster.",
        )

    def colour_fields(self) -> list[forms.BoundField]:
        return [self[colour] for colour in Colour]

    def clean(self) -> None:
        if self.errors:
            return
        typed = self._typed()
        if typed and self.cleaned_data.get("saved"):
            raise forms.ValidationError("Choose a saved bag or count a new one, not both.")
        if typed and (reason := why_not_size(typed.size or 0)):
            raise forms.ValidationError(reason)
        if not typed and self.name_to_keep():
            self.add_error("bag_name", "Count the bag's colours to save it, or clear this name.")

    def entry(self) -> Bag:
        return self._saved.get(self.cleaned_data.get("saved", "")) or self._typed() or Bag()

    def name_to_keep(self) -> str:
        return str(self.cleaned_data["bag_name"])

    def _typed(self) -> Bag | None:
        if all(self.cleaned_data[colour] is None for colour in Colour):
            return None
        return Bag(self.name_to_keep(), {it: self.cleaned_data[it] or 0 for it in Colour})
