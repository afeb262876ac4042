"""An experiment's findings, as the lab's page shows them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.roster import Roster, roster_of
from armybuilder.rules.labels.label import Label
from battles.engine.battlefield.formats import ListRules, costed_alike
from battles.engine.confidence import Rate
from battles.lab.experiment import Experiment, Findings, Record


class Matchup(NamedTuple):
    opponent: Army
    cost: int
    record: Record


class Earning(NamedTuple):
    name: str
    label: Label
    cost: int
    earned: float  # Enemy cost destroyed in the average battle.

    @property
    def share(self) -> float:
        return self.earned / self.cost if self.cost else 0


@dataclass(frozen=True)
class Report:
    experiment: Experiment
    findings: Findings

    @cached_property
    def roster(self) -> Roster:
        return self._rosters[0]

    @cached_property
    def _rosters(self) -> list[Roster]:
        """The army's and each opponent's, in the costing that the battles are scored by."""
        armies = (self.experiment.army, *self.experiment.opponents)
        return [roster_of(army) for army in costed_alike(armies, ListRules())]

    @property
    def is_recosted(self) -> bool:
        return self.roster.army.costing != self.experiment.army.costing

    @property
    def verdict(self) -> str:
        """Drawn battles are set aside, so that many draws do not read as a weak army."""
        total = self.findings.total
        decided = Rate(total.wins, total.wins + total.losses)
        if decided.low > 0.5:
            return "It wins more than it loses."
        if decided.high < 0.5:
            return "It loses more than it wins."
        return "Too close to call."

    @cached_property
    def matchups(self) -> list[Matchup]:
        """The opponents met so far."""
        return [
            Matchup(opponent.army, opponent.cost, record)
            for opponent, record in zip(self._rosters[1:], self.findings.records, strict=True)
            if record.rate.games
        ]

    @cached_property
    def earnings(self) -> list[Earning]:
        """Best value first."""
        units = zip(self.roster.army.units, self.roster.units, self.findings.earned, strict=True)
        earnings = [
            Earning(profile.name, unit.label, profile.cost, earned / self.findings.played)
            for unit, profile, earned in units
        ]
        return sorted(earnings, key=lambda earning: -earning.share)

    @cached_property
    def widest_share(self) -> float:
        """What the full width of the earnings chart stands for."""
        return max(1.25, self.earnings[0].share)
