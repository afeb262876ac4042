"""A state as everybody sees it."""

from functools import cache, lru_cache

from armybuilder.rules.labels.kinds import kind_of
from armybuilder.rules.wording import counted, number
from battles.engine.battlefield.drawing import scenery_of, surface_of, zones_of
from battles.engine.battlefield.mission_drawing import (
    club_badges,
    goal_of,
    mission_areas,
    mission_standings,
    site_scenery,
    spice_cards,
)
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.engine.scenes import Badge, Fact, Piece, Scene, Scenery
from battles.games.warmunchies import carrying
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.muster import Profile
from battles.games.warmunchies.special import RULES
from battles.games.warmunchies.state import LandingQuestion, Section, State, Unit, dice_in

_KEY = "The number on a unit is its dice: both its attack and its health."
_HINDRANCE = "It stops a run."
_COVER = "It gives cover from shots."
_PHASES = {"move": "Move", "shoot": "Shoot", "assault": "Assault"}


def scene_of(field: Field) -> Scene:
    state, names = field.state, field.muster.names
    zones = zones_of(state.table, names) if state.phase == "deploy" else ()
    terrain = scenery_of(state.table, hindrance=_HINDRANCE, cover=_COVER)
    return Scene(
        surface_of(state.table),
        tuple(_piece(field, unit) for unit in field.units),
        _status(state),
        mission_standings(
            state.objectives, [field.score(0), field.score(1)], are_final=bool(state.outcome)
        ),
        goal=f"{goal_of(state.objectives)} {_KEY}",
        health_unit="dice",
        scenery=(
            *terrain,
            *(Scenery("#crumbs", at) for at in state.crumbs),
            *site_scenery(state.objectives),
        ),
        areas=zones + mission_areas(state.objectives, state.table, names),
        cards=spice_cards(state.jars),
    )


def _status(state: State) -> str:
    if state.phase == "deploy":
        return "Deployment"
    round = f"Round {state.round} of {LAST_ROUND}"
    return round if state.outcome else f"{round} · {_PHASES[state.phase]}"


def _piece(field: Field, unit: Unit) -> Piece:
    profile = field.profile(unit)
    art, dice, facts = _figure(profile, unit.sections)
    who = unit.piece, field.name(unit), unit.seat, art
    full = unit.refill_dice or profile.dice
    if not dice:
        return Piece(*who, radius=unit.radius, full_health=full, states=("eaten",))
    return Piece(
        *who,
        unit.base.centre if unit.base else None,
        unit.radius,
        dice,
        full,
        states=(("bitten",) if dice < full else ()) + _turn_states(field.state, unit),
        badges=_badges(field, unit),
        note=", ".join(_doing(field, unit)),
        facts=facts,
    )


@lru_cache(maxsize=8192)  # A move changes the models of a unit or two at most.
def _figure(profile: Profile, sections: tuple[Section, ...]) -> tuple[str, int, tuple[Fact, ...]]:
    """The drawing, the dice and the card of a unit with these models left."""
    front = next((models[0].part for models in sections if models), 0)
    facts = _make_up(profile, sections), *map(_rule_fact, profile.rules_with(sections))
    return kind_of(profile.kinds[front].label), sum(map(dice_in, sections)), facts


def _turn_states(state: State, unit: Unit) -> tuple[str, ...]:
    if not unit.base:
        arriving = state.phase == "deploy" or LandingQuestion(unit.id) in state.pending
        return ("reserve",) if arriving else ()
    if state.phase == "move":
        return () if unit.stance == "still" else ("spent",)
    return ("spent",) if unit.attacked and len(unit.attacked) >= len(unit.refs) else ()


def _badges(field: Field, unit: Unit) -> tuple[Badge, ...]:
    badges = list(club_badges(field.state.objectives, unit.id, unit.spices))
    if aboard := field.passengers(unit):
        names = " and ".join(map(field.name, aboard))
        badges.append(Badge(f"+{len(aboard)}", f"Carrying {names}", "good"))
    if len(unit.sections) > 1 and (sections := len(unit.refs)) > 1:
        badges.append(Badge(f"×{sections}", f"{sections} sections, which fight one by one"))
    return tuple(badges)


def _make_up(profile: Profile, sections: tuple[Section, ...]) -> Fact:
    """Such as "1 with 1 die, 3 with 2 dice", in the order that damage falls."""
    if len(sections) > 1:
        return Fact("Dice by section", ", ".join(str(dice_in(each)) for each in sections))
    kinds = profile.kinds
    batches = (
        f"{batch.models} with {_dice(batch.dice)}"
        + (f" ({kinds[batch.part].name})" if len(kinds) > 1 else "")
        for batch in sections[0]
    )
    return Fact("Models", ", ".join(batches))


@cache
def _dice(count: int) -> str:
    return counted(count, "die", "dice")


@cache
def _rule_fact(rule: Rule) -> Fact:
    return Fact(rule.name, rule.entry.text, rule.id)


def _doing(field: Field, unit: Unit) -> list[str]:
    if unit.carrier is not None:
        return [f"aboard {field.name(field.units[unit.carrier])}"]
    if not unit.base:
        return ["off the table"]
    doing: list[str] = [unit.stance] if unit.stance != "still" else []
    if field.ground.in_melee(field, unit, unit.base):
        doing.append("in melee")
    if terrain := field.state.table.terrain_at(unit.base.centre):
        doing.append(f"in a {terrain.name}")
    if carrying.carrying_rule(field, unit):
        doing.append(f"room for {number(max(0, carrying.room_in(field, unit)))} g")
    return doing + [f"used {RULES[rule].name}" for rule in dict(unit.notes)]
