"""What both players are told of an army that is brought to a format."""

from fractions import Fraction

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.formats import Format, in_format
from armybuilder.rules.armies.roster import roster_of

EVEN_MATCH = Fraction(4, 5)  # The share of the limit below which an army is outmatched.


def breaches_of(army: Army, format: Format) -> list[str]:
    """They warn and never block. An army far short of the limit is as unfair as one over it."""
    roster = roster_of(in_format(army, format))
    breaches = [problem.text for problem in roster.problems]
    if format.currency and roster.army.currency != format.currency:
        breaches.append(f"Its prices are in {army.currency}, not {format.currency}.")
    if army.units and roster.is_fully_costed and roster.cost < EVEN_MATCH * format.limit:
        breaches.append(f"The army may be outmatched: it uses only {roster.total}.")
    built = army.house_rules.grams_per_die
    if "grams_per_die" in roster.ruleset.army_options and built != format.house_rules.grams_per_die:
        breaches.append(f"It was built for {built} g a die, so its dice differ from its cards.")
    return breaches
