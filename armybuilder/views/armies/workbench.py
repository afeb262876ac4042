"""What the builder page shows of an army, and the fragments that answer an edit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import trigger_client_event

from armybuilder.forms.armies import ArmyForm
from armybuilder.models import Army, Snack, Unit
from armybuilder.rules.armies import army as rules
from armybuilder.rules.armies.cards import Card, card_of
from armybuilder.rules.armies.roster import profile_of, roster_of
from armybuilder.rules.armies.units import loose_squads, with_labels
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import MAKERS, maker_of
from armybuilder.rules.labels.pieces import missing_from
from armybuilder.rules.limits import MAX_COUNT, MAX_NAME_LENGTH
from armybuilder.rules.rulesets.registry import ruleset_of
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS
from armybuilder.views.armies.revisions import is_behind


@dataclass(frozen=True)
class SquadControls:
    """The inputs for a squad, or for one part of a vehicle."""

    squad: rules.Unit
    army: rules.Army
    unit_name: str = ""

    @property
    def shown(self) -> str:
        """The values of the inputs, as a query. `snack` says which part they belong to."""
        values = {
            "snack": self.squad.label.name,
            "name": self.unit_name,
            "count": self.squad.count,
            "rules": self.squad.rules,
            "squares": self.options.get("squares", self.squad.squares) or "",
            "faction": self.squad.label.faction,
            "maker": self.maker,
        }
        return urlencode(values, doseq=True)

    @property
    def missing(self) -> tuple[str, ...]:
        return missing_from(self.squad.label)

    @property
    def maker(self) -> str:
        return maker_of(self.squad.label) or ""

    @cached_property
    def options(self) -> dict[str, Any]:
        return ruleset_of(self.army).squad_options(self.squad, self.army)


class Slot(NamedTuple):
    """A unit in the builder: its card and its controls."""

    unit: Unit
    card: Card
    name: str
    controls: list[SquadControls]
    problems: list[str]
    updated_cost: int | None  # Set if a newer label is on offer.


class Workbench:
    factions = FACTIONS
    makers = MAKERS
    max_count = MAX_COUNT
    max_name_length = MAX_NAME_LENGTH

    def __init__(self, army: Army) -> None:
        self.army = army
        self.units = army.live_units()
        self.roster = roster_of(army.as_rules(self.units))

    @cached_property
    def settings(self) -> ArmyForm:
        return ArmyForm(army=self.army)

    @property
    def advice(self) -> str:
        return self.roster.ruleset.advice(self.roster.army)

    @property
    def problems(self) -> list[tuple[str, Unit | None]]:
        return [
            (text, None if index is None else self.units[index])
            for text, index in (self.roster.problems if self.units else ())
        ]

    def problems_by_unit(self) -> list[tuple[int, list[str]]]:
        return [(unit.pk, self._problems_of(index)) for index, unit in enumerate(self.units)]

    def _problems_of(self, index: int) -> list[str]:
        return [problem.text for problem in self.roster.problems if problem.unit == index]

    def slots(self, only: Iterable[Unit] | None = None) -> list[Slot]:
        wanted = self.units if only is None else [unit for unit in only if unit in self.units]
        indexes = [self.units.index(unit) for unit in wanted]
        updates = newer_labels([self.roster.army.units[index] for index in indexes])
        cards = _with_known_allergens([card_of(self.roster, index) for index in indexes])
        return list(map(self._slot, indexes, cards, updates))

    def _slot(self, index: int, card: Card, newer: list[Label | None]) -> Slot:
        army = self.roster.army
        unit = army.units[index]
        return Slot(
            unit=self.units[index],
            card=card,
            name=unit.name,
            controls=[SquadControls(squad, army, unit.name) for squad in loose_squads(unit)],
            problems=self._problems_of(index),
            updated_cost=profile_of(with_labels(unit, newer), army).cost if any(newer) else None,
        )


def _with_known_allergens(cards: list[Card]) -> list[Card]:
    """Just the cards that are drawn are looked up, which keeps an edit of a large army quick."""
    if not cards:
        return []
    known = iter(
        Snack.objects.with_known_allergens(label for card in cards for label in card.labels)
    )
    return [
        replace(card, panels=[replace(panel, label=next(known)) for panel in card.panels])
        for card in cards
    ]


def newer_labels(units: Sequence[rules.Unit]) -> list[list[Label | None]]:
    """For each unit, the update to each of its labels, in one query."""
    if not units:
        return []
    found = iter(Snack.objects.newer_than(squad.label for unit in units for squad in unit.squads))
    return [[next(found) for _ in unit.squads] for unit in units]


class Changes(NamedTuple):
    """Which cards an edit touched. The page swaps just those, so focus and scroll stay put."""

    figures: Sequence[Unit] = ()  # Their controls are left as the player has them.
    redrawn: Sequence[Unit] = ()
    dropped: Sequence[int] = ()
    placed: Unit | None = None
    place: str = "beforeend:#units"  # Where `placed` goes, as an htmx swap.
    removed: Unit | None = None
    rechecked: bool = False  # Any card's problems may differ, and nothing else on it.
    repriced: bool = False  # Every card may differ, so the page asks for them afterwards.
    say: str = ""


def answer(request: HttpRequest, army: Army, changes: Changes) -> HttpResponse:
    if "HX-Request" not in request.headers:
        return redirect(army)
    bench = Workbench(army)
    if is_behind(request):
        return _saying(whole_army(request, bench, changes.removed), changes.say)
    context = {
        "bench": bench,
        "changes": changes,
        "figures": bench.slots(changes.figures),
        "redrawn": bench.slots(changes.redrawn),
        "stale": [unit.pk for unit in bench.units] if changes.repriced else [],
        "placed": bench.slots([changes.placed] if changes.placed else []),
    }
    return _saying(render(request, "armybuilder/armies/changes.html", context), changes.say)


def whole_army(request: HttpRequest, bench: Workbench, removed: Unit | None = None) -> HttpResponse:
    slots = bench.slots()
    gap = sum(unit.position < removed.position for unit in bench.units) if removed else 0
    context = {"bench": bench, "earlier": slots[:gap], "removed": removed, "later": slots[gap:]}
    return render(request, "armybuilder/armies/whole.html", context)


def _saying(response: HttpResponse, text: str) -> HttpResponse:
    return trigger_client_event(response, "said", {"text": text}) if text else response
