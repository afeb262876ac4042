"""A state as everybody sees it."""

from functools import lru_cache

from armybuilder.rules.labels.kinds import kind_of
from armybuilder.rules.rulesets.lite.spells import SPELLS
from armybuilder.rules.wording import counted, dice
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
from battles.engine.geometry import inches
from battles.engine.scenes import Badge, Fact, Piece, Scene
from battles.games.lite.combat import attack_dice, defence_dice
from battles.games.lite.effects import describe, is_harmful, strongest
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.rolls import total
from battles.games.lite.state import DEPLOYMENT, State

_KEY = "The number on a squad is its health."

# Each lasting spell's badge is its element's symbol or its vitamin's number.
_SYMBOLS = {
    "vitamin_a": "A",
    "calcium": "Ca",
    "iron": "Fe",
    "vitamin_d": "D",
    "riboflavin": "B2",
    "niacin": "B3",
    "vitamin_b6": "B6",
    "folate": "B9",
    "vitamin_b12": "B12",
    "biotin": "B7",
    "pantothenic_acid": "B5",
    "iodine": "I",
    "manganese": "Mn",
    "chromium": "Cr",
    "molybdenum": "Mo",
    "chloride": "Cl",
}


def scene_of(field: Field, state: State) -> Scene:
    deploying = state.round == DEPLOYMENT
    zones = zones_of(field.table, field.names) if deploying else ()
    terrain = scenery_of(
        field.table,
        hindrance="Squads cross it at half speed.",
        cover="A squad behind it is harder to hit.",
    )
    return Scene(
        surface_of(field.table),
        tuple(_piece(fighter, state) for fighter in field.fighters),
        "Deployment" if deploying else f"Round {min(state.round, LAST_ROUND)} of {LAST_ROUND}",
        mission_standings(
            state.objectives, [field.score(0), field.score(1)], are_final=state.round > LAST_ROUND
        ),
        goal=f"{goal_of(state.objectives)} {_KEY}",
        health_unit="hp",
        scenery=(*terrain, *site_scenery(state.objectives)),
        areas=zones + mission_areas(state.objectives, field.table, field.names),
        cards=spice_cards(state.jars),
    )


def _piece(fighter: Fighter, state: State) -> Piece:
    profile, pieces = fighter.profile, fighter.pieces
    who = fighter.id, profile.name, fighter.seat, kind_of(profile.label)
    if not fighter.hp:
        return Piece(*who, radius=profile.radius, full_health=profile.hp, states=("eaten",))
    states = ["bitten"] if pieces < profile.count or 2 * fighter.hp <= profile.hp else []
    if fighter.index == state.active:
        states.append("active")
    elif fighter.acted and state.round <= LAST_ROUND:
        states.append("spent")
    return Piece(
        *who,
        fighter.at,
        profile.radius,
        fighter.hp,
        profile.hp,
        states=tuple(states),
        badges=(
            *club_badges(state.objectives, fighter.index, fighter.spices),
            *[badge_of(*effect) for effect in strongest(fighter.effects).items()],
        ),
        note=_note(pieces, fighter.acted),
        facts=_facts(
            fighter.move,
            fighter.attack_reach if profile.piece.range else 0,
            total(attack_dice(fighter)),
            total(defence_dice(fighter)),
            tuple(profile.piece.spells.items()),
        ),
    )


@lru_cache(maxsize=256)
def _note(pieces: int, acted: bool) -> str:
    return counted(pieces, "piece") + (", has had its turn" if acted else "")


@lru_cache(maxsize=4096)
def _facts(
    move: int, reach: int, attack: int, defence: int, spells: tuple[tuple[str, int], ...]
) -> tuple[Fact, ...]:
    figures = (
        Fact("Move", inches(move)),
        Fact("Range", inches(reach) if reach else "touch"),
        Fact("Attack", dice(attack)),
        Fact("Defence", dice(max(0, defence))),
    )
    strengths = ", ".join(f"{SPELLS[spell].name} {strength}" for spell, strength in spells)
    return (*figures, Fact("Spell strengths", strengths)) if spells else figures


def badge_of(spell: str, successes: int) -> Badge:
    title = f"{SPELLS[spell].name}: {describe(spell, successes)}"
    return Badge(_SYMBOLS[spell], title, "bad" if is_harmful(spell) else "good")
