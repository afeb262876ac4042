"""What both players are told of an army that is brought to a format."""

from fractions import Fraction

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.formats import Format, in_format
from armybuilder.rules.armies.labels import labels_in
from armybuilder.rules.armies.roster import Roster, roster_of
from armybuilder.rules.rulesets.problems import cannot_be_priced

EVEN_MATCH = Fraction(4, 5)  # The share of the limit below which an army is outmatched.


def breaches_of(army: Army, format: Format) -> list[str]:
    """They warn and never block. An army far short of the limit is as unfair as one over it."""
    roster = roster_of(in_format(army, format))
    breaches = _problems_in_brief(roster)
    if format.currency and roster.army.currency != format.currency:
        breaches.append(f"Its prices are in {army.currency}, not {format.currency}.")
    if army.units and roster.is_fully_costed and roster.cost < EVEN_MATCH * format.limit:
        breaches.append(f"The army may be outmatched: it uses only {roster.total}.")
    built = army.house_rules.grams_per_die
    if "grams_per_die" in roster.ruleset.army_options and built != format.house_rules.grams_per_die:
        breaches.append(f"It was built for {built} g a die, so its dice differ from its cards.")
    return breaches


def _problems_in_brief(roster: Roster) -> list[str]:
    """Snacks that lack a price share one line, as every snack of a sample does."""
    problems = [problem.text for problem in roster.problems]
    lacking = {
        label.name: lack
        for label in labels_in(roster.army)
        if (lack := roster.costing.lacks(label))
    }
    if len(lacking) < 2:
        return problems
    ending = cannot_be_priced(next(iter(lacking.values())))
    others = [text for text in problems if not text.endswith(ending)]
    return [f"Its cost is unknown: {len(lacking)} of its snacks {ending}", *others]
