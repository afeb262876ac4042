"""Pizza Robots on a real table."""

from battles.boards.real import RealBoard
from battles.engine.controls import Choice, Selection
from battles.engine.geometry import inches
from battles.engine.scenes import Card, Fact, Scene
from battles.games.robots.board.scene import draw
from battles.games.robots.real import MoveByHand, RealRobots
from battles.games.robots.state import Attack, EndTurn, State, robot_id
from battles.games.robots.table import HALF_STICK, STICK


class RealRobotsBoard(RealBoard):
    def scene(self, game: RealRobots, state: State) -> Scene:
        return draw(game.rules, state)

    def piece_of(self, unit: int) -> str:
        return robot_id(unit)

    def lay_out(self, game: RealRobots, state: State) -> list[Card]:
        names, entries = game.rules.names, game.setup.entries
        table = (
            Fact("A stick", f"{inches(STICK)} long: a straw, or the printed ruler"),
            Fact("Glasses and jars", "Spread some about. They block shots and moves"),
            Fact("Placing", "In this order, each more than a stick from the others"),
        )
        robots = (
            Card(
                f"{game.setup.names[seat]}: {names[seat]}",
                (
                    Fact(
                        f"1 {entries[seat].snack.replace('_', ' ')}", str(state.robots[seat].stats)
                    ),
                ),
                seat,
            )
            for seat in state.order
        )
        return [Card("The table", table), *robots]

    def turn(self, game: RealRobots, state: State, pick: str) -> Selection:
        taps = {
            robot_id(seat): Choice(f"Shoot {game.rules.names[seat]}", Attack(seat), primary=True)
            for seat in state.rivals(state.seat)
        }
        move = Choice("Move", MoveByHand(), detail=f"Straight, up to {inches(HALF_STICK)}")
        return Selection(
            choices=[*taps.values(), move, Choice("End turn", EndTurn())],
            selected=robot_id(state.seat),
            taps=taps,
            looks=dict.fromkeys(taps, "target"),
        )
