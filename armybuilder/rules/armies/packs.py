"""What a player paid for a pack. Each army keeps its own prices, all in one currency."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.formats import Format, in_format
from armybuilder.rules.armies.labels import labels_in, relabelled
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.corrections import is_same_snack
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.prices import Price, has_price


def with_pack(army: Army, snack: Label, grams: float, price: Price) -> Army:
    """Every squad of that snack gets the price. Raises ArmyError for another currency."""
    _check_currency(army, price.currency)
    labels = [
        replace(label, pack_g=grams, pack_price=price.cents)
        if is_same_snack(label, snack)
        else label
        for label in labels_in(army)
    ]
    return relabelled(replace(army, currency=army.currency or price.currency), labels)


def switched_to(army: Army, format: Format) -> Army:
    """As `in_format`, for good. Raises ArmyError if its prices are not in the format's currency."""
    switched = in_format(army, format)
    _check_currency(switched, format.currency)
    return switched


def _check_currency(army: Army, currency: str) -> None:
    if army.currency and currency not in ("", army.currency):
        raise ArmyError(
            f"This army is priced in {army.currency}, not {currency}. "
            f"To change that, type its limit with {currency}."
        )


def with_known_prices(army: Army, others: Iterable[Army]) -> Army:
    """Fills in the prices that it lacks: its own of the same snack, then the first of `others`'."""
    labels, sources = labels_in(army), iter(others)
    source: Army | None = army
    while source:
        if army.currency in ("", source.currency):
            known = [label for label in labels_in(source) if has_price(label)]
            found = [_priced_from(label, known) for label in labels]
            if found != labels:
                labels, army = found, replace(army, currency=source.currency)
        source = None if all(map(has_price, labels)) else next(sources, None)
    return relabelled(army, labels)


def _priced_from(label: Label, known: Sequence[Label]) -> Label:
    same = (each for each in known if is_same_snack(each, label))
    if has_price(label) or not (priced := next(same, None)):
        return label
    return replace(label, pack_g=priced.pack_g, pack_price=priced.pack_price)
