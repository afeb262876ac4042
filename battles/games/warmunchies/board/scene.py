"""A state as one viewer sees it: the table, and both armies beside it."""

from dataclasses import dataclass, replace
from typing import Literal

from armybuilder.rules.labels.kinds import kind_of
from armybuilder.rules.wording import counted, dice, number
from battles.boards.base import Choice, Scene, View
from battles.boards.tabletop.drawing import Badge, Drawing, Piece
from battles.engine.battlefield.verdict import LAST_ROUND, show_points
from battles.engine.geometry import Disc
from battles.games.warmunchies import carrying
from battles.games.warmunchies.board import questions
from battles.games.warmunchies.board.controls import Controls
from battles.games.warmunchies.board.deploying import deploying
from battles.games.warmunchies.board.fighting import fighting
from battles.games.warmunchies.board.moving import moving
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.special import RULES
from battles.games.warmunchies.state import (
    FleeQuestion,
    LandingQuestion,
    RuleQuestion,
    State,
    Unit,
    dice_in,
)

_PHASES = {"move": "Move", "shoot": "Shoot", "assault": "Assault"}


@dataclass(frozen=True)
class Row:
    """A unit in the list of its army."""

    id: int
    name: str
    kind: str
    dice: int
    full_dice: int
    make_up: str
    doing: list[str]
    rules: tuple[Rule, ...]
    choice: Choice | None
    selected: bool


def scene_of(field: Field, view: View) -> Scene:
    state = field.state
    controls = _controls(field, view.pick) if view.deciding and not state.outcome else Controls()
    rows = [_row(field, unit, controls) for unit in field.units]
    drawing = Drawing(
        table=state.table,
        pieces=[_piece(field, u, u.base, rows[u.id], controls) for u in field.units if u.base],
        zones=(0, 1) if state.phase == "deploy" else (),
        reaches=controls.reaches,
        marks=view.marks,
        crumbs=state.crumbs,
        place=controls.place,
        place_from=controls.place_from,
    )
    armies = [
        (seat, field.muster.names[seat], [rows[u.id] for u in field.units if u.seat == seat])
        for seat in ((1, 0) if view.seat else (0, 1))
    ]
    return Scene(
        {"drawing": drawing, "armies": armies},
        choices=controls.choices,
        hint=controls.hint,
        status=_status(state),
        standings=[f"{show_points(field.score(seat))} points" for seat in (0, 1)],
    )


def _controls(field: Field, pick: str) -> Controls:
    match field.state.pending[-1] if field.state.pending else field.state.phase:
        case RuleQuestion() as question:
            return questions.offering(field, question)
        case FleeQuestion() as stand:
            return questions.standing(field, stand, pick)
        case LandingQuestion() as landing:
            return questions.landing(field, landing)
        case "deploy":
            return deploying(field, pick)
        case "move":
            return moving(field, pick)
    return fighting(field, pick)


def _status(state: State) -> str:
    if state.phase == "deploy":
        return "Deployment"
    round = f"Round {state.round} of {LAST_ROUND}"
    return round if state.outcome else f"{round} · {_PHASES[state.phase]}"


def _row(field: Field, unit: Unit, controls: Controls) -> Row:
    profile = field.profile(unit)
    batches = [batch for models in unit.sections for batch in models]
    return Row(
        id=unit.id,
        name=field.name(unit),
        kind=kind_of(profile.kinds[batches[0].part if batches else 0].label),
        dice=unit.dice,
        full_dice=unit.refill_dice or profile.dice,
        make_up=_make_up(field, unit),
        doing=_doing(field, unit),
        rules=field.rules(unit),
        choice=controls.taps.get(unit.id),
        selected=unit.id == controls.selected,
    )


def _make_up(field: Field, unit: Unit) -> str:
    """Such as "1 × 1 die, 3 × 2 dice", in the order that damage falls."""
    if len(unit.sections) > 1:
        return "Sections of " + ", ".join(str(dice_in(models)) for models in unit.sections)
    kinds = field.profile(unit).kinds
    return ", ".join(
        f"{batch.models} × {dice(batch.dice)}"
        + (f" ({kinds[batch.part].name})" if len(kinds) > 1 else "")
        for batch in unit.sections[0]
    )


def _doing(field: Field, unit: Unit) -> list[str]:
    if not unit.alive:
        return ["eaten"]
    if unit.carrier is not None:
        return [f"aboard {field.name(field.units[unit.carrier])}"]
    if not unit.base:
        return ["off the table"]
    doing: list[str] = [unit.stance] if unit.stance != "still" else []
    if field.near_enemy(unit.seat, unit.base):
        doing.append("in melee")
    if terrain := field.state.table.terrain_at(unit.base.centre):
        doing.append(f"in a {terrain.name}")
    if carrying.carrying_rule(field, unit):
        doing.append(f"room for {number(max(0, carrying.room_in(field, unit)))} g")
    return doing + [f"used {RULES[rule].name}" for rule in dict(unit.notes)]


def _piece(field: Field, unit: Unit, base: Disc, row: Row, controls: Controls) -> Piece:
    owner = field.muster.names[unit.seat]
    title = ", ".join([f"{owner}'s {row.name}", f"{row.dice} of {row.full_dice} dice", *row.doing])
    badges = []
    if aboard := field.passengers(unit):
        badges.append(Badge(f"+{len(aboard)}", f"Carrying {counted(len(aboard), 'unit')}", "good"))
    if len(unit.refs) > 1:
        badges.append(Badge(f"§{len(unit.refs)}", f"{len(unit.refs)} sections"))
    choice = row.choice
    if choice and not choice.detail:
        choice = replace(choice, label=title)
    return Piece(
        id=f"unit-{unit.id}",
        seat=unit.seat,
        base=base,
        kind=row.kind,
        title=title,
        health=row.dice,
        full_health=row.full_dice,
        bitten=row.dice < row.full_dice,
        badges=badges,
        choice=choice,
        drag=controls.drags.get(unit.id),
        look=_look(field, unit, row),
    )


def _look(
    field: Field, unit: Unit, row: Row
) -> Literal["", "ready", "selected", "target", "spent"]:
    if row.selected:
        return "selected"
    if not row.choice:
        return ""
    if unit.seat != field.state.seat:
        return "" if row.choice.why_not else "target"
    return "spent" if row.choice.why_not else "ready"
