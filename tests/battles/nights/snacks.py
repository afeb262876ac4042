"""Snacks with round figures, so that what a night needs can be worked out by hand."""

from armybuilder.rules.labels.label import Label


def snack(name, grams, **more):
    more = {"allergens": (), "traces": (), "per_100g": {"kcal": 400}} | more
    return Label(name=name, serving_g=grams * 5, pieces_per_serving=5, **more)


DROP = snack("Fruit drop", 5, pack_g=100, pack_price=100)
CHEW = snack("Chew", 10, pack_g=500, pack_price=300)
NUT = snack("Cluster", 10, allergens=("peanuts",))
