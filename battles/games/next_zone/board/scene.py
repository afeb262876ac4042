"""What everybody sees of a game."""

from collections.abc import Iterator
from functools import cache

from armybuilder.rules.wording import counted
from battles.engine.grid import Square
from battles.engine.scenes import Area, Badge, Card, Fact, Piece, Scene, Scenery, Squares, Surface
from battles.games.next_zone import combat
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.state import (
    ATTACKER,
    CHAMPION,
    DEFENDER,
    HEALER,
    LAST_ROUND,
    PAIR,
    TURNS_MISSED,
    State,
    seat_of,
    unit_id,
    unit_name,
)
from battles.games.next_zone.tiles import MAP_NAMES, Tile, TileMap
from battles.games.next_zone.turns import outcome

GOAL = (
    "The attacker and the healer are a team, and win when both stand on the gold. "
    f"They lose if both are out at the same time, or after round {LAST_ROUND}."
)
FALLEN = "A hero fell here, and will come back in the safe zone."
GISTS = {
    ATTACKER: f"Attacker: moves or hits by its roll. Knocked out, it misses {TURNS_MISSED} turns",
    HEALER: "Healer: heals the attacker by its roll, while healing is left",
    CHAMPION: "Champion: the strongest defender",
}
# Of the art "#nz-tile-X". Other tiles are floor, light or dark, with scenery on them.
TILE_LETTERS = {Tile.WALL: "w", Tile.SAFE: "s", Tile.NEXT: "n"}


def draw(game: NextZone, state: State) -> Scene:
    exposed = Squares(tuple(sorted(combat.exposed_tiles(game.tiles, state, ATTACKER))))
    safe_zone = Squares(tuple(sorted(game.tiles.safe_zone)))
    return Scene(
        _surface(game.tiles, MAP_NAMES[game.house.map]),
        pieces=tuple(piece(game, state, unit) for unit in range(len(state.units))),
        status=_status(game, state),
        standings=(
            *(_standing(game, state, hero) for hero in PAIR),
            counted(len(state.side(DEFENDER)), "unit"),
        ),
        goal=GOAL,
        teams=(PAIR,),
        health_unit="hp",
        scenery=tuple(_scenery(game.tiles, state)),
        areas=(
            Area(
                "goal",
                Squares(tuple(sorted(game.tiles.next_zone))),
                name="The gold, at the far end",
            ),
            Area("danger", exposed, name="Beside a defender: moves stop, and it can hit"),
            Area("zone", safe_zone, name="Safe zone: the defender cannot enter or hit here"),
        ),
        cards=(_supplies(game, state),),
    )


@cache
def _surface(tiles: TileMap, name: str) -> Surface:
    rows = tuple(
        "".join(
            TILE_LETTERS.get(tiles.tiles[Square(x, y)], "ld"[(x + y) % 2])
            for x in range(tiles.width)
        )
        for y in range(tiles.height)
    )
    return Surface(
        name,
        tiles.width,
        tiles.height,
        "#nz-tile",
        grid=True,
        tiles=rows,
        edges=("bottom", "bottom", "top"),
    )


def piece(game: NextZone, state: State, number: int) -> Piece:
    unit, acting = state.units[number], bool(state.roll) and number in PAIR and number == state.seat
    effects = {
        Badge("◆", "Candy Shell: the next hit does no damage", "good"): unit.shielded,
        Badge(f"+{state.extra_damage}", "Hot Sauce: more damage this turn", "good"): acting
        and state.extra_damage,
        Badge("~", "Butter: slips past enemies", "good"): acting and state.slippery,
    }
    states = {"active": acting, "eaten": not unit.hp}
    return Piece(
        unit_id(number),
        unit_name(number).removeprefix("the ").capitalize(),
        seat_of(number),
        f"#nz-{unit_id(number)}",
        unit.at if unit.hp else None,
        health=unit.hp,
        full_health=game.full_health[number],
        states=tuple(word for word, holds in states.items() if holds),
        badges=tuple(badge for badge, holds in effects.items() if holds),
        note=_absence(unit.misses) if number in PAIR and not unit.hp else "",
        gist=GISTS.get(number, "Guard: its hp is in the corner"),
    )


def _scenery(tiles: TileMap, state: State) -> Iterator[Scenery]:
    for square in sorted(tiles.of_kind[Tile.BLUE]):
        yield Scenery(
            "#nz-blue", square, "Blue tile", "The healer finds healing here, at every visit."
        )
    for square in sorted(tiles.of_kind[Tile.GREEN]):
        if square in state.looted:
            yield Scenery("#nz-looted", square, "Empty green tile", "The item here has been taken.")
        else:
            yield Scenery("#nz-green", square, "Green tile", "The healer finds an item here.")
    for hero in PAIR:
        if not state.units[hero].hp:
            name = f"Where {unit_name(hero)} fell"
            yield Scenery(f"#nz-fallen-{unit_id(hero)}", state.units[hero].at, name, FALLEN)


def _status(game: NextZone, state: State) -> str:
    heroes = (state.units[hero] for hero in PAIR)
    arrived = sum(hero.hp > 0 and hero.at in game.tiles.next_zone for hero in heroes)
    return (
        f"Round {game.round(state)} of {LAST_ROUND} · On gold: {arrived} of {len(PAIR)} · "
        f"{state.resources} healing left"
    )


def _standing(game: NextZone, state: State, hero: int) -> str:
    unit = state.units[hero]
    if unit.hp:
        return f"{unit.hp} hp"
    if outcome(game.tiles, state):
        return "Out"
    return f"Out {counted(unit.misses, 'turn')}" if unit.misses else "Back next"


def _absence(misses: int) -> str:
    return f"Out for {counted(misses, 'turn')}" if misses else "Back next turn"


def _supplies(game: NextZone, state: State) -> Card:
    items = [Fact(ITEMS[item].name, ITEMS[item].text, item) for item in state.inventory]
    facts = (
        Fact("Resources, to heal with", f"{state.resources} of {game.house.resources}"),
        Fact("Resource cards left", ", ".join(map(str, state.resource_pile)), "blue_tiles"),
        *(items or [Fact("Items", "None yet. The healer finds them on green tiles.")]),
    )
    return Card("The healer’s supplies", facts, HEALER)
