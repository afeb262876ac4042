"""What the pantry panel shows: a page of snacks, each as it would play in the army being built."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote, urlencode

from django.http import HttpRequest, QueryDict

from armybuilder.forms.snacks import GROUPS, LAST_PAGE, Group, SearchForm
from armybuilder.models import Army, Snack
from armybuilder.players.identity import current_diet, current_player
from armybuilder.rules.labels.allergens.finding import names_of
from armybuilder.rules.labels.barcodes import read_barcode
from armybuilder.rules.labels.faction_guesses import DEFAULT_FACTION, guess_faction, is_alcoholic
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, USDA, Label
from armybuilder.rules.snacks.matches import Search, Tags
from armybuilder.rules.snacks.search import ALCOHOLIC
from armybuilder.snacks.links import snack_url
from armybuilder.snacks.listing import Listing, listings_of
from armybuilder.snacks.openfoodfacts import lookup
from armybuilder.snacks.openfoodfacts.client import Hit

PAGE_SIZE = 12


class Section(NamedTuple):
    """A page of one group's snacks. One that starts closed has only the address of its first."""

    group: Group
    listings: list[Listing]
    more_url: str | None


@dataclass
class PantryPanel:
    request: HttpRequest
    army: Army | None
    search: QueryDict = field(default_factory=QueryDict)
    # What came of asking Open Food Facts, or of reading a photo.
    hits: list[Hit] = field(default_factory=list)
    failure: str = ""

    @cached_property
    def form(self) -> SearchForm:
        return SearchForm(self.search, current_diet(self.request))

    @property
    def is_continued(self) -> bool:
        """Whether this adds rows to a list that is on the screen."""
        return self.form.page_number > 1 or bool(self.form.cleaned_data.get("group"))

    @property
    def is_grouped(self) -> bool:
        """A player who gives a barcode has the pack, so sees it and its warning on any diet."""
        return bool(self.form.allergens or (self.form.avoided and not self.barcode))

    @cached_property
    def sections(self) -> list[Section]:
        """Those that have any snack."""
        if not self.is_grouped:
            sections = [self._section(GROUPS[0])]
        elif self.is_continued:
            sections = [self._section(self.form.cleaned_data.get("group") or GROUPS[0])]
        else:
            sections = self._grouped_sections()
        return [section for section in sections if section.listings or section.more_url]

    def _grouped_sections(self) -> list[Section]:
        first = self._section(GROUPS[0])
        # The unknown stay closed after a full page, and the `without` filter leaves them out too.
        is_enough = first.more_url or self.form.allergens
        opened = [first] if is_enough else [first, self._section(GROUPS[1])]
        return opened + [
            Section(group, [], self._page_url(group, 1))
            for group in GROUPS[len(opened) :]
            if self._search.finds_any(self._tags_for(group))
        ]

    def _section(self, group: Group) -> Section:
        page = self.form.page_number
        start = (page - 1) * PAGE_SIZE
        tags = self._tags_for(group)
        ids = self._search.first_ids(tags, start + PAGE_SIZE + 1)[start:]
        has_more = len(ids) > PAGE_SIZE and page < LAST_PAGE
        # A snack that has just gained an allergen must not be shown as if it had not.
        snacks = [each for each in Snack.objects.with_ids(ids[:PAGE_SIZE]) if tags.allow(each.tags)]
        listings = listings_of(snacks, self.army, self.form.diet) if snacks else []
        return Section(group, listings, self._page_url(group, page + 1) if has_more else None)

    def _tags_for(self, group: Group) -> Tags:
        return self.form.tags_for(group if self.is_grouped else None)

    @cached_property
    def _search(self) -> Search:
        return Snack.objects.search_for(current_player(self.request), self.form.query)

    @property
    def is_guess(self) -> bool:
        """Whether the snacks shown are only the nearest to what was typed."""
        return self._search.is_guess and bool(self.sections) and not self.hits

    def _page_url(self, group: Group, page: int) -> str:
        """It names no allergy of the diet, since an address may be passed on or logged."""
        search = self.form.cleaned_data | {"page": page, "army": self.army.id if self.army else ""}
        search["group"] = group if self.is_grouped else ""
        query = urlencode({name: value for name, value in search.items() if value}, doseq=True)
        return f"{snack_url('pantry', None)}?{query}"

    @cached_property
    def listings(self) -> list[Listing]:
        return [listing for section in self.sections for listing in section.listings]

    @cached_property
    def labelled_hits(self) -> list[tuple[Hit, Label]]:
        """Each with what its name tells, and its stored record if there is one."""
        labels = Snack.objects.with_known_allergens(map(_label_of, self.hits))
        pairs = zip(self.hits, labels, strict=True)
        return [pair for pair in pairs if not (self.form.hides_alcohol and is_alcoholic(pair[1]))]

    @property
    def avoided_names(self) -> str:
        return names_of(self.form.avoided)

    @cached_property
    def barcode(self) -> str | None:
        return read_barcode(self.form.query)

    @cached_property
    def has_hidden_alcohol(self) -> bool:
        """Whether that is why a search shows nothing."""
        if self.hits:
            return not self.labelled_hits
        if self.sections or not self.form.hides_alcohol:
            return False
        return self._search.finds_any(Tags(having=[*self.form.tags, ALCOHOLIC]))

    @cached_property
    def is_stale(self) -> bool:
        """Whether the barcode's stored label is due to be fetched again."""
        snack = lookup.stored(self.barcode) if self.barcode and self.listings else None
        return snack is not None and lookup.is_stale(snack)

    @property
    def shows_guesses(self) -> bool:
        """A lone result has room for the buttons that overrule its faction and maker."""
        is_alone = len(self.listings) == 1 and not self.is_continued
        return is_alone and self.listings[0].snack.source != USDA

    @property
    def can_ask(self) -> bool:
        is_known = self.barcode and (self.sections or self.has_hidden_alcohol)
        return bool(self.form.query) and not self.hits and not is_known

    @property
    def needs_credit(self) -> bool:
        return bool(self.hits) or any(
            each.snack.source == OPEN_FOOD_FACTS for each in self.listings
        )

    @property
    def next_page_url(self) -> str | None:
        return next((section.more_url for section in self.sections if section.listings), None)

    @property
    def url(self) -> str:
        """The page to come back to after a change of diet."""
        if self.army:
            return self.army.get_absolute_url()
        return snack_url("pantry", None, q=self.form.query)

    @property
    def diet_url(self) -> str:
        return f"{snack_url('diet', None)}?next={quote(self.url)}"

    @property
    def type_url(self) -> str:
        known = {"barcode": self.barcode} if self.barcode else {"name": self.form.query}
        return snack_url("type", self.army, **known)

    @property
    def weigh_url(self) -> str:
        return snack_url("weigh-new", self.army, name="" if self.barcode else self.form.query)


def _label_of(hit: Hit) -> Label:
    faction = guess_faction(f"{hit.brand} {hit.name}") or DEFAULT_FACTION
    return Label(name=hit.name, brand=hit.brand, barcode=hit.barcode, faction=faction)
