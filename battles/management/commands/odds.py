from typing import Any

from django.core.management.base import CommandParser

from armybuilder.management.base import ReportingCommand
from armybuilder.rules.wording import dice
from battles.engine.odds.distribution import Distribution, Odds
from battles.engine.odds.paired import SAMPLES, paired_hits
from battles.games.warmunchies.damage import overkill
from battles.lab.damage_chart import damage_chart
from battles.management.arguments import whole_number

MAX_DICE = 100_000
MOST_ROWS = 30
WIDEST_BAR = 40


class Command(ReportingCommand):
    help = "Print the damage of a plain Warmunchies attack, overkill included."

    def add_arguments(self, parser: CommandParser) -> None:
        count = whole_number(0, MAX_DICE)
        parser.add_argument("attack", type=count, help="How many dice the attacker rolls.")
        parser.add_argument("defence", type=count, help="How many dice the defender rolls.")
        parser.add_argument("--parry", action="store_true", help="Play with the Club's Parry.")
        parser.add_argument("--attack-rerolls", type=count, default=0, metavar="N")
        parser.add_argument("--defence-rerolls", type=count, default=0, metavar="N")

    def handle(self, *args: Any, attack: int, defence: int, **options: Any) -> None:
        defence = min(attack, defence) if options["parry"] else defence
        extra = overkill(attack, defence)
        hits = paired_hits(attack, defence, options["attack_rerolls"], options["defence_rerolls"])
        damage = hits.map(lambda pairs: pairs + extra)
        if options["json"]:
            self.write_json({"damage": damage.chances, "mean": damage.mean, "exact": damage.exact})
            return
        summary = f"{dice(attack)} against {defence:,}: {damage.mean:,.2f} damage on average"
        self.stdout.write(summary + (f", with {extra:,} overkill." if extra else "."))
        if not damage.exact:
            self.stdout.write(f"This is an estimate, from {SAMPLES:,} sampled rolls.")
        self.stdout.write("\n" + as_table(damage))


def as_table(damage: Distribution) -> str:
    bars = damage_chart(Odds(damage), MOST_ROWS).bars
    tallest = max(bar.chance for bar in bars)
    lines = [f"{'Damage':>14}   Chance  This or more"]
    for bar in bars:
        drawn = "#" * round(WIDEST_BAR * bar.chance / tallest)
        lines.append(f"{bar.covers:>14} {bar.chance:8.2%} {bar.at_least:13.2%}  {drawn}".rstrip())
    return "\n".join(lines)
