"""The packs to buy for a night. Any army may be eaten whole, so each round has its own."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.shopping import Purchase, shopping_list
from armybuilder.rules.labels.corrections import is_same_snack
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.prices import has_price
from battles.nights.rules.dealing import army_within, plenty_of
from battles.nights.rules.shelf import on_shelf


class Plan(NamedTuple):
    purchases: list[Purchase]  # For the whole night, so that packs are rounded up once.
    army: Army  # For each player who has no list. It has no units if none can be made.
    cost: int  # That army's, in the format's unit.
    full_price: int | None = None  # If the budget has shrunk it: what the whole would take.

    @property
    def price(self) -> int:
        """In cents, of the snacks that have one."""
        return sum(purchase.price or 0 for purchase in self.purchases)


def plan_shopping(
    empty: Army,
    shelf: Sequence[Label],
    *,
    lists: Sequence[Army],
    others: int,
    rounds: int,
    budget: int | None = None,
) -> Plan:
    """The players' own `lists`, and an army from the shelf for each of the `others`.

    That army shrinks to keep within the budget. If none would, it stays whole and goes over.
    """
    listed = _merged(_at_shelf_price(each, shelf) for army in lists for each in shopping_list(army))
    supplies = plenty_of([each for each in shelf if budget is None or has_price(each)], empty)

    def plan(limit: int) -> Plan:
        army, cost = army_within(limit, empty, supplies) if others else (empty, 0)
        dealt = (_times(others, purchase) for purchase in shopping_list(army))
        return Plan([_times(rounds, each) for each in _merged([*listed, *dealt])], army, cost)

    whole = plan(empty.budget)
    if budget is None or whole.price <= budget:
        return whole
    limit = bisect_right(range(1, whole.cost), budget, key=lambda limit: plan(limit).price)
    shrunk = plan(limit)
    return shrunk._replace(full_price=whole.price) if shrunk.cost else whole


def _at_shelf_price(purchase: Purchase, shelf: Sequence[Label]) -> Purchase:
    """Off the shelf it has no price: its builder's may be another shop's, or currency."""
    unpriced = replace(purchase.label, pack_g=None, pack_price=None)
    label = on_shelf(purchase.label, shelf) or unpriced
    return purchase._replace(squad=replace(purchase.squad, snack=label))


def _times(times: int, purchase: Purchase) -> Purchase:
    return purchase._replace(pieces=times * purchase.pieces)


def _merged(purchases: Iterable[Purchase]) -> list[Purchase]:
    merged: list[Purchase] = []
    for purchase in purchases:
        same = (n for n, each in enumerate(merged) if is_same_snack(each.label, purchase.label))
        if (n := next(same, None)) is None:
            merged.append(purchase)
        else:
            merged[n] = merged[n]._replace(pieces=merged[n].pieces + purchase.pieces)
    return merged
