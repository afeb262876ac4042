"""Setting a night up, joining it, and what its organiser types about snacks."""

import re
from typing import Any

import msgspec
from django import forms
from msgspec.structs import replace

from armybuilder.forms.army_picker import ArmyField, PlayableArmies
from armybuilder.forms.bowl import PiecesField
from armybuilder.forms.snack_fields import AmountField, LineField, PriceField, WholeAmountField
from armybuilder.models import Army, Player
from armybuilder.rules.armies.army import DEFAULT_RULESET
from armybuilder.rules.armies.filling import Supply
from armybuilder.rules.armies.format_codes import code_of, read_format
from armybuilder.rules.armies.formats import built_in_formats
from armybuilder.rules.armies.shopping import shopping_list
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.allergens.finding import ALLERGENS, names_of
from armybuilder.rules.labels.prices import Price, money
from armybuilder.rules.limits import MAX_PACK_GRAMS, MAX_PACK_PRICE
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.rules.rulesets.squads import new_squad
from battles.games import RULESETS
from battles.nights.armies import NightArmies, ShelfLine
from battles.nights.models import Entrant, Night
from battles.nights.rules import limits
from battles.nights.rules.shelf import on_shelf

OWN_FORMAT = "link"
# A name pasted from a phone's contacts brings these. Those that join up an emoji are not here.
INVISIBLE = re.compile(r"[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def _allergen_ticks(label: str, **options: Any) -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(
        label=label, choices=ALLERGENS, required=False, widget=widget, **options
    )


def _count_field(label: str, unit: str, least: int, most: int) -> WholeAmountField:
    widget = forms.TextInput({"inputmode": "numeric"})
    return WholeAmountField(label, unit, least=least, most=most, required=True, widget=widget)


def _games_for_two() -> dict[str, str]:
    return {id: each.name for id, each in RULESETS.items() if 2 in each.game.seat_counts}


class GameSelect(forms.Select):
    """Marks the games that have armies, so that the page asks only those for a format."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-armies"] = value in ARMY_RULESETS
        return option


class NightForm(forms.Form):
    name = LineField(label="The night's name", required=False)
    game_id = forms.ChoiceField(label="Game", choices=_games_for_two, widget=GameSelect)
    format = forms.ChoiceField(
        choices={id: each.title for id, each in built_in_formats(DEFAULT_RULESET).items()}
        | {OWN_FORMAT: "Another, by its link"},
        required=False,
    )
    format_link = forms.CharField(label="The format's link", required=False)
    table = forms.ChoiceField(label="Played", choices=Night.Table)
    system = forms.ChoiceField(
        label="Pairings",
        choices=Night.System,
        help_text="In Swiss, winners meet winners. "
        f"All against all is for up to {limits.MAX_ALL_AGAINST_ALL} players.",
    )
    swiss_rounds = _count_field("Rounds", "", 1, limits.MAX_ROUNDS)
    round_minutes = _count_field("Minutes a round", "", 1, limits.MAX_ROUND_MINUTES)
    ruled_out = _allergen_ticks("Rule out", help_text="Each player's allergies are added to these.")
    allows_alcohol = forms.BooleanField(label="Allow snacks with alcohol", required=False)

    def __init__(self, data: Any, night: Night) -> None:
        self.night = night
        self.stored = [name for name in self.base_fields if not name.startswith("format")]
        initial = {name: getattr(night, name) for name in self.stored}
        is_built_in = night.format_code in built_in_formats(DEFAULT_RULESET)
        if night.format_code and not is_built_in:
            initial |= {"format": OWN_FORMAT, "format_link": night.format_code}
        super().__init__(data, initial={"format": night.format_code} | initial)
        self.fields["game_id"].disabled = not night._state.adding
        for name in ("format", "format_link", "system"):
            self.fields[name].disabled = bool(night.round)

    def clean(self) -> None:
        if self.errors:
            return
        chosen, ruleset = self.cleaned_data, RULESETS[self.cleaned_data["game_id"]]
        if chosen["table"] == Night.Table.REAL and not ruleset.real_game:
            self.add_error("table", f"{ruleset.name} has no referee. Play on phones or on paper.")
        if not self.night._state.adding:
            is_all = chosen["system"] == Night.System.ALL
            try:
                limits.check_player_count(len(self.night.present), all_against_all=is_all)
            except limits.NightError as error:
                self.add_error("system", str(error))
        try:
            chosen["format_code"] = self._format_code()
        except ArmyError as error:
            self.add_error("format_link", str(error))

    def _format_code(self) -> str:
        chosen = self.cleaned_data
        if not (ruleset := ARMY_RULESETS.get(chosen["game_id"])):
            return ""
        code = chosen["format_link"] if chosen["format"] == OWN_FORMAT else chosen["format"]
        return code_of(read_format(code, ruleset.id))

    def save(self) -> Night:
        night = self.night
        if not night._state.adding and night.format_code != self.cleaned_data["format_code"]:
            night.entrant_set.update(dealt=None)  # They were dealt to another limit.
        for name in (*self.stored, "format_code"):
            setattr(night, name, self.cleaned_data[name])
        night.name = night.name or "Game night"
        night.save()
        return night


class NameField(LineField):
    def __init__(self, label: str) -> None:
        super().__init__(label=label, max_length=limits.MAX_PLAYER_NAME_LENGTH)

    def to_python(self, value: Any) -> str:
        return super().to_python(INVISIBLE.sub("", value or ""))


class JoinForm(forms.Form):
    name = NameField("Your name")
    allergies = _allergen_ticks("I must not eat")

    def __init__(self, data: Any, player: Player | None) -> None:
        super().__init__(data, initial={"name": player.name if player else ""})
        # What is known already has no box, so that joining can never take an allergy away.
        known = player.allergies if player else []
        self.known_allergies = names_of(known)
        self.fields["allergies"].widget.choices = [
            (id, title) for id, title in ALLERGENS.items() if id not in known
        ]


class NoPhoneForm(forms.Form):
    name = NameField("Their name")
    allergies = _allergen_ticks("They must not eat")

    def __init__(self, data: Any) -> None:
        super().__init__(data, auto_id="no-phone-%s")


class OwnArmyForm(forms.Form):
    def __init__(self, data: Any, armies: NightArmies, entrant: Entrant) -> None:
        super().__init__(data, initial={"army": entrant.army_id})
        self.playable = PlayableArmies(armies.format.ruleset, entrant.player, armies.format)
        self.fields["army"] = ArmyField(
            self.playable, chosen=entrant.army_id or "", blank="Deal me one", label="My army"
        )

    def army_for(self, player: Player) -> Army | None:
        """A sample, or somebody else's, is copied so that it is theirs to change."""
        if not (key := self.cleaned_data["army"]):
            return None
        own = player.armies.filter(pk=key).first()
        return own or Army.objects.create_from(self.playable[key], player)


class ShoppingForm(forms.Form):
    players = _count_field("Players", "", 2, limits.MAX_PLAYERS)
    budget = PriceField("Budget", most=MAX_PACK_PRICE, required=False)

    def __init__(self, data: Any, armies: NightArmies) -> None:
        self.armies, self.night = armies, armies.night
        initial = {"players": armies.players_to_shop_for, "budget": self._money(self.night.budget)}
        super().__init__(data, initial=initial)
        for line in armies.shelf:
            self.fields[f"grams-{line.id}"] = AmountField(
                "A pack weighs", "g", least=0.01, most=MAX_PACK_GRAMS, initial=line.label.pack_g
            )
            self.fields[f"price-{line.id}"] = PriceField(
                "It costs",
                most=MAX_PACK_PRICE,
                required=False,
                initial=self._money(line.label.pack_price),
            )

    def _money(self, cents: int | None) -> str:
        return "" if cents is None else money(cents, self.armies.empty.currency)

    def packs(self) -> list[tuple[ShelfLine, forms.BoundField, forms.BoundField]]:
        shelf = self.armies.shelf
        return [(line, self[f"grams-{line.id}"], self[f"price-{line.id}"]) for line in shelf]

    def clean(self) -> None:
        typed = self.cleaned_data
        for _, grams, price in self.packs():
            if typed.get(price.name) and typed.get(grams.name, 0) is None:
                self.add_error(grams.name, "A price needs the pack's weight.")
        signs = [each.currency for each in typed.values() if isinstance(each, Price)]
        currencies = [*filter(None, dict.fromkeys([self.armies.format.currency, *signs]))]
        if len(currencies) > 1:
            raise forms.ValidationError(f"Use one currency, not {' and '.join(currencies)}.")
        typed["currency"] = currencies[0] if currencies else self.night.currency

    def save(self) -> None:
        night, typed = self.night, self.cleaned_data
        night.expected_players, night.currency = typed["players"], typed["currency"]
        night.budget = typed["budget"] and typed["budget"].cents
        night.save(update_fields=["expected_players", "currency", "budget"])
        for line, grams, price in self.packs():
            if price.name in self.data:  # It may have been shelved since this page was drawn.
                cents = typed[price.name] and typed[price.name].cents
                label = replace(line.label, pack_g=typed[grams.name], pack_price=cents)
                night.shelf.filter(pk=line.id).update(data=msgspec.to_builtins(label))


class BowlForm(forms.Form):
    """It starts with one round's share of the shopping."""

    def __init__(self, data: Any, armies: NightArmies) -> None:
        super().__init__(data)
        self.armies, self.lines = armies, {f"have-{line.id}": line for line in armies.usable}
        planned, players = shopping_list(armies.plan.army), len(armies.to_deal_to)
        for name, line in self.lines.items():
            each = sum(buy.pieces for buy in planned if on_shelf(buy.label, [line.label]))
            self.fields[name] = PiecesField(
                line.label, limits.MAX_BOWL_PIECES, initial=each * players
            )

    def bowl(self) -> list[Supply]:
        return [
            Supply(new_squad(line.label, self.armies.empty), self.cleaned_data[name])
            for name, line in self.lines.items()
        ]
