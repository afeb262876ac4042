"""Playing a mission: naming chiefs, scoring a round, and who has won."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from armybuilder.rules.missions import MISSIONS
from armybuilder.rules.wording import counted
from battles.engine.battlefield.objectives import Contender, Objectives, Site, Survey
from battles.engine.battlefield.verdict import LAST_ROUND, on_points
from battles.engine.contract import IllegalAction, Outcome
from battles.engine.events import Event
from battles.engine.geometry import Point

Told = tuple[Objectives, list[Event]]


def lacks_chief(objectives: Objectives, seat: int) -> bool:
    return objectives.mission == "chief" and objectives.chiefs[seat] is None


def name_chief(objectives: Objectives, unit: Contender, player: str) -> Told:
    if objectives.mission != "chief":
        raise IllegalAction("This mission has no chiefs.")
    chiefs = tuple(
        unit.id if seat == unit.seat else id for seat, id in enumerate(objectives.chiefs)
    )
    told = _event(objectives, f"{player} names {unit.name} as chief.", unit)
    return replace(objectives, chiefs=chiefs), [told]


def drop_sprinkle(objectives: Objectives, unit: Contender, at: Point) -> Told:
    """A unit flees, or is eaten."""
    if unit.id not in objectives.bearers:
        return objectives, []
    dropped = replace(
        objectives,
        sites=(*objectives.sites, Site(f"the sprinkle that {unit.name} dropped", at, 1)),
        bearers=tuple(id for id in objectives.bearers if id != unit.id),
    )
    return dropped, [_event(objectives, f"{unit.name} dropped a sprinkle.", unit)]


def end_round(objectives: Objectives, survey: Survey, names: Sequence[str]) -> Told:
    match objectives.mission:
        case "hold":
            return _score_pots(objectives, survey, names)
        case "raid":
            objectives, delivered = _deliver(objectives, survey, names)
            objectives, picked_up = _pick_up(objectives, survey)
            return objectives, delivered + picked_up
    return objectives, []


def majority(units: Sequence[Contender]) -> int | None:
    """The seat that has more of these units."""
    lead = sum(1 if unit.seat else -1 for unit in units)
    return int(lead > 0) if lead else None


def _score_pots(objectives: Objectives, survey: Survey, names: Sequence[str]) -> Told:
    pots = tuple(replace(pot, holder=majority(survey.near(pot))) for pot in objectives.sites)
    scores, events = list(objectives.scores), []
    for pot in pots:
        if (seat := pot.holder) is not None:
            scores[seat] += 1
            text = f"{names[seat]} holds {pot.name}, and has {counted(scores[seat], 'dip')}."
            events.append(Event(text, seat, "hold", rule_name=MISSIONS["hold"].name))
    return replace(objectives, sites=pots, scores=tuple(scores)), events


def _deliver(objectives: Objectives, survey: Survey, names: Sequence[str]) -> Told:
    scores, bearers, events = list(objectives.scores), list(objectives.bearers), []
    for unit in survey.home(objectives.bearers) if bearers else ():
        scores[unit.seat] += 1
        bearers.remove(unit.id)
        text = f"{unit.name} brought a sprinkle home: {names[unit.seat]} has {scores[unit.seat]}."
        events.append(_event(objectives, text, unit))
    return replace(objectives, scores=tuple(scores), bearers=tuple(bearers)), events


def _pick_up(objectives: Objectives, survey: Survey) -> Told:
    """The side with more units at a site takes one sprinkle, with its nearest free unit."""
    sites, bearers, events = [], list(objectives.bearers), []
    for site in objectives.sites:
        near, left = survey.near(site), site.sprinkles
        seat = majority(near)
        if unit := next((u for u in near if u.seat == seat and u.id not in bearers), None):
            left -= 1
            bearers.append(unit.id)
            text = f"{unit.name} picked up a sprinkle, which scores once it is carried home."
            events.append(_event(objectives, text, unit))
        if left:
            sites.append(replace(site, sprinkles=left))
    return replace(objectives, sites=tuple(sites), bearers=tuple(bearers)), events


def _event(objectives: Objectives, text: str, unit: Contender) -> Event:
    mission = MISSIONS[objectives.mission]
    return Event(text, unit.seat, mission.id, piece=str(unit.id), rule_name=mission.name)


def accomplished(
    objectives: Objectives, names: Sequence[str], is_alive: Callable[[int], bool]
) -> Outcome | None:
    """The verdict at the end of any turn that leaves both armies standing."""
    fallen = [seat for seat, id in enumerate(objectives.chiefs) if not (id is None or is_alive(id))]
    if len(fallen) > 1:
        return Outcome((), "Both chiefs have been eaten.")
    if fallen:
        return Outcome((1 - fallen[0],), f"{names[fallen[0]]}'s chief has been eaten.")
    if 0 < MISSIONS[objectives.mission].target <= max(objectives.scores):
        return _on_score(objectives, names, "{} wins by {}.")
    return None


def after_last_round(
    objectives: Objectives, names: Sequence[str], points: Sequence[float]
) -> Outcome:
    """The mission's own score decides, and failing that the points for what was eaten."""
    leads = f"After round {LAST_ROUND}, {{}} leads by {{}}."
    return _on_score(objectives, names, leads) or on_points(names, points)


def _on_score(objectives: Objectives, names: Sequence[str], reason: str) -> Outcome | None:
    low, high = sorted(objectives.scores)
    if low == high:
        return None
    winner = objectives.scores.index(high)
    lead = f"{counted(high, MISSIONS[objectives.mission].scores)} to {low}"
    return Outcome((winner,), reason.format(names[winner], lead))
