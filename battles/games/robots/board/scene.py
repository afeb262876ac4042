"""What everybody sees of a battle."""

from armybuilder.rules.wording import counted
from battles.engine.contract import Prompt
from battles.engine.scenes import Area, Card, Circle, Fact, Piece, Scene, Scenery, Surface
from battles.games.robots.game import PizzaRobots, count_actions
from battles.games.robots.shortcuts import MIDDLE
from battles.games.robots.state import QUIET_ROUNDS_LIMIT, State, robot_id
from battles.games.robots.table import BASE_RADIUS, RANGE, TABLE

GOAL = "Shoot the other robots down to 0 Armor. Glasses and shakers block shots."
SURFACE = Surface("The restaurant table, 36 by 24 inches", TABLE.width, TABLE.depth, "#pizza-paper")
QUIET_ROUNDS_SHOWN_FROM = 5


def draw(game: PizzaRobots, state: State) -> Scene:
    in_turn = state.seat if isinstance(game.prompt(state), Prompt) else None
    tableware = (
        Scenery(f"#pizza-{it.kind}", it.centre, it.name.capitalize(), "Blocks shots and moves.")
        for it in state.items
    )
    too_near = (
        Area("danger", Circle(at, RANGE), seat, f"Too near {game.names[seat]}")
        for seat, at in state.rivals(state.seat).items()
    )
    order = (Fact(game.names[seat], game.setup.names[seat]) for seat in state.order)
    return Scene(
        SURFACE,
        pieces=tuple(_robot(game, state, seat, in_turn) for seat in range(len(state.robots))),
        status=_status(state),
        standings=tuple(f"{it.armor} Armor" if it.armor else "Out" for it in state.robots),
        goal=GOAL,
        health_unit="Armor",
        scenery=(Scenery("#pizza-print", MIDDLE), *_wrecks(game, state), *tableware),
        areas=tuple(too_near) if state.placing else (),
        cards=(Card("Order of turns", tuple(order)),),
    )


def _robot(game: PizzaRobots, state: State, seat: int, in_turn: int | None) -> Piece:
    robot = state.robots[seat]
    stats, acting = robot.stats, seat == in_turn and not state.placing
    states = {
        "reserve": robot.armor and not robot.at,
        "eaten": not robot.armor,
        "bitten": 0 < 2 * robot.armor <= stats.armor,
        "active": acting,
    }
    return Piece(
        robot_id(seat),
        game.names[seat],
        seat,
        game.setup.entries[seat].snack,
        robot.at if robot.armor else None,
        BASE_RADIUS,
        robot.armor,
        stats.armor,
        states=tuple(word for word, holds in states.items() if holds),
        note=f"{count_actions(state.actions_left)} left" if acting else "",
        gist=f"{game.names[seat]}: {count_actions(stats.actions)} a turn",
        facts=(
            Fact("Firepower", f"{stats.firepower}: hits on a roll under that", "attacking"),
            Fact("Speed", f"{stats.speed}: {count_actions(stats.actions)} a turn", "stats"),
        ),
    )


def _wrecks(game: PizzaRobots, state: State) -> list[Scenery]:
    return [
        Scenery("#pizza-wreck", robot.at, f"The wreck of {name}", "Blocks nothing.")
        for name, robot in zip(game.names, state.robots, strict=True)
        if robot.at and not robot.armor
    ]


def _status(state: State) -> str:
    if state.placing:
        return "Placing robots"
    if state.attacked or state.quiet_rounds < QUIET_ROUNDS_SHOWN_FROM:
        return f"Round {state.round}"
    left = counted(QUIET_ROUNDS_LIMIT - state.quiet_rounds, "round")
    return f"Ends in {left} unless somebody shoots"
