"""Setting a battle up: the house rules, and each seat's bag."""

from typing import Any

import msgspec
from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from armybuilder.models import Player
from armybuilder.rules.limits import MAX_NAME_LENGTH
from battles.boards.base import EntryForm
from battles.games.warriors import RULESET
from battles.games.warriors.bags import why_not_size
from battles.games.warriors.roles import Colour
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
    """A player's bags, by the id that each was saved under."""
    kept = player.keepsakes.filter(game=RULESET.id) if player else ()
    return {saved.id: msgspec.convert(saved.entry, Bag) for saved in kept}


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


class CountsWidget(forms.MultiWidget):
    """A box for each colour, side by side."""

    def __init__(self) -> None:
        box = {"min": 0, "max": BAG_SIZES[-1], "inputmode": "numeric"}
        super().__init__({colour.value: forms.NumberInput(box) for colour in Colour})

    def decompress(self, value: dict[Colour, int] | None) -> list[int | None]:
        return [(value or {}).get(colour) for colour in Colour]

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        boxes = self.get_context(name, value, attrs)["widget"]["subwidgets"]
        context = {"boxes": zip(Colour, boxes, strict=True)}
        return render_to_string("games/warriors/counts.html", context)


class CountsField(forms.MultiValueField):
    """How many there are of each colour, or None if every box is empty."""

    widget = CountsWidget

    def __init__(self, **kwargs: Any) -> None:
        boxes = [self._box(colour) for colour in Colour]
        super().__init__(boxes, required=False, require_all_fields=False, **kwargs)

    @staticmethod
    def _box(colour: Colour) -> forms.IntegerField:
        message = f"Count the {colour} pieces as a whole number, from 0 to {BAG_SIZES[-1]}."
        messages = dict.fromkeys(["invalid", "min_value", "max_value"], message)
        return forms.IntegerField(
            min_value=0, max_value=BAG_SIZES[-1], required=False, error_messages=messages
        )

    def compress(self, data_list: list[int | None]) -> dict[Colour, int] | None:
        if not data_list:
            return None
        counts = {colour: count or 0 for colour, count in zip(Colour, data_list, strict=True)}
        if reason := why_not_size(sum(counts.values())):
            raise forms.ValidationError(reason)
        return counts


class BagForm(EntryForm):
    bag = forms.ChoiceField(required=False)
    counts = CountsField(label="Or count a real bag")
    bag_name = forms.CharField(
        label="Save it as",
        max_length=MAX_NAME_LENGTH,
        required=False,
        help_text="Name a counted bag to play it again, or to print its roster.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        saved = saved_bags(self.player)
        self._bags = {"": Bag(), "twin": Bag(twin=True), **saved}
        ready_made = [("", "Random colours"), ("twin", "The same colours as the other bag")]
        self.fields["bag"] = forms.ChoiceField(
            choices=ready_made + bag_choices(saved), required=False
        )

    def clean(self) -> None:
        if self.errors:
            return
        counted = self.cleaned_data["counts"]
        if counted and self.cleaned_data["bag"]:
            self.add_error("counts", "Choose a bag above or count one here, not both.")
        elif not counted and self.name_to_keep():
            self.add_error("bag_name", "Count the bag's colours to save it, or clear this name.")

    def entry(self) -> Bag:
        if counts := self.cleaned_data["counts"]:
            return Bag(self.name_to_keep(), counts)
        return self._bags[self.cleaned_data["bag"]]

    def name_to_keep(self) -> str:
        return str(self.cleaned_data["bag_name"])
