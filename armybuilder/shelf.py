"""What the pantry panel shows: a page of snacks, each as it would play in the army at hand."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, QueryDict
from django.urls import reverse

from armybuilder.forms.snacks import LAST_PAGE, SearchForm
from armybuilder.models import Army, Snack
from armybuilder.openfoodfacts.client import Hit
from armybuilder.players import current_player
from armybuilder.rules.barcodes import read_barcode
from armybuilder.rules.catalogue import FACTIONS
from armybuilder.rules.label import OPEN_FOOD_FACTS, USDA, Label
from armybuilder.rules.label_warnings import LabelWarning, warnings_for
from armybuilder.rules.makers import MAKERS, maker_of
from armybuilder.rules.previews import EMPTY_ARMIES, Preview, need_of, preview_of

PAGE_SIZE = 12


def army_at_hand(request: HttpRequest) -> Army | None:
    """The player's own army that this page was opened from."""
    army_id = request.GET.get("army", "")
    player = current_player(request) if army_id.isprintable() and army_id else None
    return Army.objects.filter(id=army_id, owner=player).first() if player else None


def snack_url(name: str, army: Army | None, snack: Snack | None = None, /, **query: str) -> str:
    """The address of one of the snack pages, which remembers the army."""
    path = reverse(f"snacks:{name}", args=[snack.token] if snack else [])
    query = {
        key: value for key, value in {"army": army.id if army else "", **query}.items() if value
    }
    return f"{path}?{urlencode(query)}" if query else path


def question_url(snack: Snack, army: Army) -> str | None:
    """Where the player supplies what the snack lacks for this army, if it lacks anything."""
    need = need_of(snack.label, army.as_rules(()))
    return snack_url("weigh" if need == "weight" else "correct", army, snack) if need else None


class Offer(NamedTuple):
    """One snack on the shelf."""

    snack: Snack
    label: Label
    url: str
    faction: str
    maker: str | None
    previews: list[Preview]
    warnings: list[LabelWarning]
    question_url: str | None

    @property
    def id(self) -> str:
        """It stays the same when the player's copy takes the place of a shared snack."""
        return f"snack-{self.snack.original_id or self.snack.pk}"

    @property
    def maker_name(self) -> str:
        return MAKERS.get(self.maker or "", "")


def offer_of(snack: Snack, army: Army | None) -> Offer:
    label = snack.label
    armies = [army.as_rules(())] if army else EMPTY_ARMIES
    return Offer(
        snack,
        label,
        snack_url("detail", army, snack),
        FACTIONS[label.faction].name,
        maker_of(label),
        [preview_of(label, each) for each in armies],
        warnings_for(label),
        question_url(snack, army) if army else None,
    )


@dataclass
class Shelf:
    request: HttpRequest
    army: Army | None
    search: QueryDict = field(default_factory=QueryDict)
    # What came of asking Open Food Facts, or of reading a photo.
    hits: list[Hit] = field(default_factory=list)
    failure: str = ""

    @cached_property
    def form(self) -> SearchForm:
        return SearchForm(self.search)

    @cached_property
    def _snacks(self) -> list[Snack]:
        """This page, and one more if there is another."""
        snacks = self.form.narrow(Snack.objects.offered_to(current_player(self.request)))
        start = (self.form.page_number - 1) * PAGE_SIZE
        return list(snacks[start : start + PAGE_SIZE + 1])

    @cached_property
    def offers(self) -> list[Offer]:
        return [offer_of(snack, self.army) for snack in self._snacks[:PAGE_SIZE]]

    @property
    def barcode(self) -> str | None:
        return read_barcode(self.form.query)

    @property
    def shows_guesses(self) -> bool:
        """A lone result has room for the buttons that overrule its faction and maker."""
        is_alone = len(self._snacks) == 1 and self.form.page_number == 1
        return is_alone and self._snacks[0].source != USDA

    @property
    def can_ask(self) -> bool:
        return bool(self.form.query) and not self.hits and not (self.barcode and self._snacks)

    @property
    def needs_credit(self) -> bool:
        return bool(self.hits) or any(snack.source == OPEN_FOOD_FACTS for snack in self._snacks)

    @property
    def next_page_url(self) -> str | None:
        if len(self._snacks) <= PAGE_SIZE or self.form.page_number == LAST_PAGE:
            return None
        search = {name: value for name, value in self.form.cleaned_data.items() if value}
        search |= {"page": self.form.page_number + 1, "army": self.army.id if self.army else ""}
        return f"{reverse('snacks:pantry')}?{urlencode(search, doseq=True)}"

    @property
    def type_url(self) -> str:
        known = {"barcode": self.barcode} if self.barcode else {"name": self.form.query}
        return snack_url("type", self.army, **known)

    @property
    def weigh_url(self) -> str:
        return snack_url("weigh-new", self.army, name="" if self.barcode else self.form.query)
