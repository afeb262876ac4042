"""The snacks that a fit learns from, and those that are kept from it."""

from collections import defaultdict
from functools import cache
from random import Random

from msgspec.structs import replace

from armybuilder.rules.labels.pantry import branded_labels, pantry_labels

_BRANDS_KEPT = 6  # Of each faction. The pantry lists the best known first.


@cache
def unseen_snacks():
    """One snack each of the best-known brands."""
    by_faction = defaultdict(dict)
    for label in branded_labels():
        by_faction[label.faction].setdefault(label.brand, label)
    return [label for brands in by_faction.values() for label in [*brands.values()][:_BRANDS_KEPT]]


@cache
def seen_snacks():
    """The starter pantry, and every other brand."""
    kept = {label.brand for label in unseen_snacks()}
    return [*pantry_labels(), *(label for label in branded_labels() if label.brand not in kept)]


@cache
def varied_snacks():
    """With variants of the starter pantry, heavier or lighter and mixed anew."""
    rng = Random("varied pantry")

    def variant(label):
        per_100g = {
            key: round(
                min(amount * rng.lognormvariate(0, 0.6), 100 if key.endswith("_g") else 1e5), 3
            )
            for key, amount in label.per_100g.items()
            if key.endswith("_g") or key in ("kcal", "sodium_mg") or rng.random() < 0.6
        }
        serving = round(label.serving_g * rng.lognormvariate(0, 0.45), 1)
        return replace(label, serving_g=serving, per_100g=per_100g)

    return [*seen_snacks(), *(variant(label) for label in pantry_labels() for _ in range(2))]
