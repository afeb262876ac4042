"""The pictures of the rulebook."""

from functools import cache

from armybuilder.rules.armies.army import Army, Unit
from battles.boards.diagrams import Diagram
from battles.boards.tabletop.diagrams import at, small_table, squad
from battles.engine.battlefield.table import Table
from battles.engine.battlefield.terrain import Terrain
from battles.engine.contract import Setup
from battles.engine.controls import Selection
from battles.engine.dice import ScriptedDice
from battles.engine.events import Mark
from battles.engine.geometry import Disc, Point
from battles.games.warmunchies.actions import Fight
from battles.games.warmunchies.board.scene import scene_of
from battles.games.warmunchies.board.selecting import selection_of
from battles.games.warmunchies.game import HouseRules, Warmunchies
from battles.games.warmunchies.state import Phase, Ref, State

Side = list[tuple[Unit, Point]]


@cache
def diagrams() -> dict[str, Diagram]:
    return {"move": _move(), "shoot": _shoot(), "pairs": _pairs()}


def _position(table: Table, phase: Phase, *sides: Side) -> tuple[Warmunchies, State]:
    armies = tuple(Army(ruleset="warmunchies", units=tuple(u for u, _ in side)) for side in sides)
    game = Warmunchies(Setup(HouseRules(), armies, ("Red", "Blue")))
    units = game.muster.units()
    for unit, place in zip(units, (place for side in sides for _, place in side), strict=True):
        unit.base = Disc(place, unit.radius)
    return game, State(table, units, 0, 0, (0, 0), phase, turn=1)


def _move() -> Diagram:
    game, state = _position(
        small_table(14, 8),
        "move",
        [(squad("Bears", 7, "Gummy bear"), at(2, 4))],
        [(squad("Cookies", 2, "Chocolate chip cookie"), at(12.5, 4))],
    )
    field = game.view(state)
    return Diagram(
        "Move or run",
        "Stay in the green, 3″, and the Bears can still shoot. "
        "Run out to the dashed line, 6″, and they cannot.",
        "Bears stand in a green circle, inside a dashed one twice as wide. Cookies are far off.",
        scene_of(field),
        selection_of(field, state.units[0].piece, exact=True),
    )


def _shoot() -> Diagram:
    game, state = _position(
        small_table(12, 8, Terrain("hill", at(5.7, 5.6))),
        "shoot",
        [(squad("Granola", 1, "Granola bar"), at(1.5, 4))],
        [
            (squad("Bears", 2, "Gummy bear"), at(9.3, 1.4)),
            (squad("Worms", 2, "Gummy worm"), at(9.3, 6.6)),
        ],
    )
    shots = [
        game.apply(state, Fight(Ref(0), Ref(target)), ScriptedDice(faces))[1]
        for target, faces in ((1, [6, 4, 3, 5, 1]), (2, [4, 5, 2]))
    ]
    rolls = [event for events in shots for event in events if event.paired]
    return Diagram(
        "Range and cover",
        "The Granola has 5 dice, and both targets are over 6″ away. It loses 2 dice shooting "
        "at the Bears, and 4 at the Worms, who are behind the burger.",
        "A granola bar aims at bears in the open, and at worms on the far side of a burger.",
        scene_of(game.view(state)),
        Selection(marks=[event.mark for event in rolls if event.mark]),
        rolls,
    )


def _pairs() -> Diagram:
    carrots, bears = at(2.5, 1.7), at(6.5, 1.7)
    game, state = _position(
        small_table(9, 4),
        "assault",
        [(squad("Carrots", 5, "Baby carrot"), carrots)],
        [(squad("Bears", 5, "Gummy bear"), bears)],
    )
    dice = ScriptedDice([6, 6, 5, 5, 5, 4, 3, 2, 2, 1, 6, 6, 6, 5, 4])
    _, events = game.apply(state, Fight(Ref(0), Ref(1)), dice)
    return Diagram(
        "Pairing dice",
        "Ten dice attack five. Ties go to the defender, so the Carrots win only the fifth pair, "
        "5 against 4. Their five spare dice are 1 more damage: 2 in all.",
        "Carrots with 10 dice attack bears with 5.",
        scene_of(game.view(state)),
        Selection(marks=[Mark("attack", carrots, bears)]),
        [event for event in events if event.paired],
    )
