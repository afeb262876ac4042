"""Look-ups that go to the service only for what the database does not hold."""

from datetime import timedelta

from django.utils import timezone

from armybuilder.models import CachedAnswer, Snack
from armybuilder.rules.labels.barcodes import forms_of, has_check_digit
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS
from armybuilder.rules.plain_text import folded
from armybuilder.rules.snacks.editions import Edition
from armybuilder.snacks.openfoodfacts import client
from armybuilder.snacks.openfoodfacts.client import Hit, LookupFailed, NotFound

KEEP_LABELS = timedelta(days=30)
KEEP_SEARCHES = timedelta(days=1)
KEEP_MISSES = timedelta(hours=1)


def look_up(barcode: str) -> Snack:
    """The shared snack with a normal barcode. Raises LookupFailed.

    An old label is fetched again, and serves as it is if that fails.
    """
    snack = stored(barcode)
    if snack is None:
        return _fetch(forms_of(barcode))
    if is_stale(snack):
        try:
            return _fetch([snack.barcode])
        except LookupFailed:
            pass
    return snack


def stored(barcode: str) -> Snack | None:
    forms = forms_of(barcode)
    snacks = {snack.key: snack for snack in Snack.objects.filter(key__in=forms)}
    return next((snacks[form] for form in forms if form in snacks), None)


def is_stale(snack: Snack) -> bool:
    """Whether a shared snack is old, or was stored without a look at its ingredients."""
    is_old = timezone.now() - snack.fetched > KEEP_LABELS
    return snack.source == OPEN_FOOD_FACTS and (is_old or not snack.label.allergens_compared)


def search(text: str) -> list[Hit]:
    """Raises LookupFailed."""
    question = f"search {folded(text)}"[:300]
    hits = CachedAnswer.objects.recall(question)
    if hits is None:
        hits = client.search(text) if folded(text) else []
        CachedAnswer.objects.remember(question, hits, KEEP_SEARCHES if hits else KEEP_MISSES)
    if not hits:
        raise NotFound(f"Not found: Open Food Facts has nothing called “{text}”.")
    return [Hit(*hit) for hit in hits]


def _fetch(forms: list[str]) -> Snack:
    message = f"Not found: Open Food Facts has no food with the barcode {forms[0]}."
    if not has_check_digit(forms[0]):
        message += " Its last digit does not check out, so it may be mistyped."
    for barcode in forms:
        if CachedAnswer.objects.recall(f"missing {barcode}"):
            continue
        product = client.fetch_product(barcode)
        if product is None:
            CachedAnswer.objects.remember(f"missing {barcode}", True, KEEP_MISSES)
        elif label := product.label(barcode):
            Snack.objects.store_editions([Edition(label, product.revised)])
            Snack.objects.filter(key=barcode).update(fetched=timezone.now())
            return Snack.objects.get(key=barcode)
        else:
            message = f"Open Food Facts knows the barcode {barcode}, but has no label for it yet."
    raise NotFound(message)
