"""Hill-climbing over legal lists, in search of one that the prices get wrong."""

from msgspec.structs import replace

from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.rulesets.warmunchies.options import open_rules
from tests.benchmarks.club.fitting import battle
from tests.benchmarks.club.lists import ALL_MISSIONS

_STARTS = 24
_BATCH = 8  # Battles: each mission from each seat.
_MOST_BATCHES = 5
_MOST_KINDS = 3  # Of squad, in one list.


class Candidate:
    def __init__(self, squads, army):
        self.squads, self.army, self.shares = squads, army, []

    @property
    def promise(self):
        """Its win rate, shrunk toward a half while it rests on few battles."""
        return (sum(self.shares) + 4) / (len(self.shares) + 8)


class Search:
    """`records` keeps every battle, for the next fit to learn from."""

    def __init__(self, club, rivals, labels, rng):
        self.club, self.rivals, self.labels, self.rng = club, rivals, labels, rng
        self.records = []

    def climb(self, battles):
        """The best of some random lists, then any change to it that keeps doing better."""
        starts = [self._legal(lambda: [self._squad()]) for _ in range(_STARTS)]
        while len(starts) > 1:
            for candidate in starts:
                self._try(candidate)
            starts = sorted(starts, key=lambda each: -each.promise)[: len(starts) // 3 or 1]
        (best,) = starts
        while len(self.records) < battles:
            rival = self._legal(lambda squads=best.squads: self._changed(squads))
            for _ in range(_MOST_BATCHES):
                self._try(rival)
                if sum(rival.shares) / len(rival.shares) < best.promise:
                    break
            else:
                self._try(best)  # So that a lucky start does not hold the top for good.
                best = max(best, rival, key=lambda each: each.promise)
        return best.army

    def _try(self, candidate):
        for number in range(_BATCH):
            order = -1 if number % 2 else 1
            armies = (candidate.army, self.rng.choice(self.rivals))[::order]
            record = battle(self.club, armies, ALL_MISSIONS[number // 2], self.rng)
            self.records.append(record)
            candidate.shares.append(record[-1] if order == 1 else 1 - record[-1])

    def _legal(self, make):
        while True:
            army = self.club.army_of(squads := make())
            if not roster_of(army).problems and self.club.game((army, self.rivals[0]), "feast"):
                return Candidate(squads, army)

    def _squad(self):
        club, rng = self.club, self.rng
        is_vehicle = club.id == "warmunchies" and rng.random() < 0.15
        return (is_vehicle and club.random_vehicle(rng, self.labels)) or club.random_squad(
            rng, self.labels
        )

    def _changed(self, squads):
        rng, squads = self.rng, list(squads)
        place = rng.randrange(len(squads))
        match rng.choice(("add", "replace", "drop", "alter", "alter", "alter", "alter")):
            case "add" if len(squads) < _MOST_KINDS:
                squads.insert(rng.randint(0, len(squads)), self._squad())
            case "replace":
                squads[place] = self._squad()
            case "drop" if len(squads) > 1:
                del squads[place]
            case _ if parts := list(squads[place].parts):
                part = rng.randrange(len(parts))
                parts[part] = self._altered(parts[part])
                squads[place] = replace(squads[place], parts=tuple(parts))
            case _:
                squads[place] = self._altered(squads[place])
        return squads

    def _altered(self, squad):
        club, rng = self.club, self.rng
        match rng.choice(("count", "snack", "rule", "rule")):
            case "rule" if club.id == "warmunchies":
                rules = {*squad.rules} ^ {rng.choice(open_rules(squad.label, club.empty))}
                return replace(squad, rules=tuple(sorted(rules)), squares=None)
            case "snack":
                kin = [label for label in self.labels if label.faction == squad.label.faction]
                return club.full_squad(rng.choice(kin), squad.rules)
        return replace(squad, count=rng.randint(1, club.full_squad(squad.label, squad.rules).count))


def described(army):
    def squad(unit):
        rules = f" ({', '.join(unit.rules)})" if unit.rules else ""
        return " + ".join(map(squad, unit.parts)) or f"{unit.count} {unit.label.name}{rules}"

    units = [squad(unit) for unit in army.units]
    return "; ".join(f"{units.count(each)} of [{each}]" for each in dict.fromkeys(units))
