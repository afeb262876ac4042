"""Making Club armies and playing them, for either game."""

import math
from bisect import bisect_right
from itertools import cycle

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.formats import built_in_formats, empty_army
from armybuilder.rules.armies.roster import profile_of
from armybuilder.rules.limits import MAX_UNITS
from armybuilder.rules.missions import MISSIONS
from armybuilder.rules.rulesets.lite import points as lite_points
from armybuilder.rules.rulesets.squads import largest_count, new_squad
from armybuilder.rules.rulesets.warmunchies import points as warmunchies_points
from armybuilder.rules.rulesets.warmunchies.factions import UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.options import open_rules
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from battles.engine.contract import BadSetup, Setup
from battles.engine.selfplay import play_out
from battles.games import lite, warmunchies

GAMES = {
    "warmunchies": (warmunchies.RULESET, warmunchies_points.POINTS),
    "lite": (lite.RULESET, lite_points.POINTS),
}
ALL_MISSIONS = tuple(MISSIONS)


class Club:
    """One game under the Club format."""

    def __init__(self, game):
        self.id = game
        self.ruleset, self.points = GAMES[game]
        self.empty = empty_army(built_in_formats(game)["club"])
        self._products = {}

    def products(self, unit):
        """Remembered, as profiles are slow. They do not depend on the weights."""
        key = tuple((id(each.snack), each.count, each.rules, each.squares) for each in unit.squads)
        if key not in self._products:
            self._products[key] = self.points.products(profile_of(unit, self.empty)), unit
        return self._products[key][0]

    def cost(self, *units):
        return sum(math.ceil(round(self.points.total(self.products(unit)), 2)) for unit in units)

    def army_of(self, squads, limit=None) -> Army:
        """These in turn for as long as any fits, cut down where the points left call for it."""
        units, spare, misses = [], limit or self.empty.budget, 0
        for squad in cycle(squads):
            if unit := self._largest(squad, spare):
                units.append(unit)
                spare -= self.cost(unit)
            misses = 0 if unit else misses + 1
            if misses == len(squads) or len(units) == MAX_UNITS:
                break
        return replace(self.empty, units=tuple(units))

    def _largest(self, squad, points):
        if self.cost(squad) <= points:
            return squad
        count = bisect_right(
            range(1, squad.count), points, key=lambda n: self.cost(replace(squad, count=n))
        )
        return replace(squad, count=count) if count else None

    def full_squad(self, label, rules=None):
        squad = new_squad(label, self.empty)
        squad = squad if rules is None else replace(squad, rules=rules)
        return replace(squad, count=largest_count(squad, self.empty))

    def random_squad(self, rng, labels, *, unique_rules=False):
        label = rng.choice(labels)
        rules = () if self.id == "lite" else self._random_rules(rng, label, unique_rules)
        squad = self.full_squad(label, rules)
        if "breakaway" in rules:
            dice = profile_of(squad, self.empty).parts[0].model_dice
            squad = replace(squad, squares=rng.randint(2, min(12, dice)) if dice > 1 else None)
        if rng.random() < 0.4:
            squad = replace(squad, count=rng.randint(1, squad.count))
        return squad

    def _random_rules(self, rng, label, unique_rules):
        rules = [*new_squad(label, self.empty).rules] if rng.random() < 0.5 else []
        offered = open_rules(label, self.empty)
        odds = [3 if SPECIAL_RULES[id].faction else 1 for id in offered]
        rules += rng.choices(offered, odds, k=rng.choice((0, 0, 1, 1, 1, 2, 2, 3, 5)))
        if unique_rules and rng.random() < 0.2:
            rules += [
                each.rule for each in UNIQUE_FACTIONS.values() if each.parent == label.faction
            ]
        kept = []
        for id in dict.fromkeys(rules):
            if not set(SPECIAL_RULES[id].excludes) & set(kept):
                kept.append(id)
        return tuple(kept)

    def random_vehicle(self, rng, labels):
        """None if the parts that it draws are too heavy."""
        parts = [self.random_squad(rng, labels) for _ in range(2)]
        parts = tuple(replace(part, count=rng.randint(1, (part.count + 1) // 2)) for part in parts)
        vehicle = Unit(count=1, parts=parts)
        profile = profile_of(vehicle, self.empty)
        has_fence = any(part.is_terrain for part in profile.parts)
        return None if has_fence or profile.grams > profile.squad_grams else vehicle

    def game(self, armies, mission, *, spices=False):
        """None if an army cannot be deployed."""
        house_rules = self.ruleset.game.house_rules_type(parry=True, mission=mission, spices=spices)
        try:
            return self.ruleset.game(Setup(house_rules, tuple(armies), ("Ours", "Theirs")))
        except BadSetup:
            return None

    def bots(self, *levels):
        return [self.ruleset.bots[level] for level in levels]

    def share(
        self, ours, theirs, number, *, missions=ALL_MISSIONS, bots=None, spices=False, seed=""
    ):
        """Our share of one battle of a series, which swaps seats and takes each mission."""
        seat, mission = number % 2, missions[number // 2 % len(missions)]
        order = -1 if seat else 1
        game = self.game((ours, theirs)[::order], mission, spices=spices)
        bots = bots or self.bots("easy", "easy")
        return share_of(play_out(game, bots[::order], f"{seed} {number}"), seat)

    def rate(self, ours, rivals, games, **options):
        """Against each rival in turn, which changes after both seats have played a mission."""
        rounds = 2 * len(options.get("missions", ALL_MISSIONS))
        return (
            sum(
                self.share(ours, rivals[(n // 2 + n // rounds) % len(rivals)], n, **options)
                for n in range(games)
            )
            / games
        )


def given_rule(squads, rule):
    """Every squad has it, but for fences, which need somebody to fight behind them."""
    given = [replace(squad, rules=(rule.id,)) for squad in squads]
    return [given[0], *squads[1:]] if rule.is_terrain else given


def share_of(played, seat):
    winners = played.outcome.winners
    return float(seat in winners) if winners else 0.5
