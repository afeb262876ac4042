"""The renderer by itself in a page, and a crowded table for it to draw."""

import msgspec

from battles.engine.controls import Choice, Selection
from battles.engine.odds.chances import Chances
from battles.engine.scenes import Badge, Piece, Scene, Surface

TABLE = Surface("The table", 3600, 2400, "", edges=("bottom", "top"))
SNACKS = ("bear", "cookie", "pretzel", "carrot", "chip", "glass", "worm")

# `board` takes the place of all but the page's art, and `told` collects all that it reports.
MOUNT = """async () => {
    const { Board } = await import("/static/js/table/board/board.js");
    const link = Object.assign(document.createElement("link"), {
        rel: "stylesheet", href: "/static/css/board.css" });
    await new Promise((loaded) => (document.head.appendChild(link).onload = loaded));
    const element = document.createElement("main");
    Object.assign(element.style, { position: "fixed", inset: 0 });
    for (const part of document.body.children) part.hidden = true;
    document.body.append(element, ...document.querySelectorAll("svg:has(> defs)"));
    window.told = [];
    const note = (name) => (value) => told.push([name, value]);
    window.board = new Board(element, {
        onChoice: note("choice"), onAction: note("action"), onInspect: note("thing") });
}"""


def mount(page):
    page.evaluate(MOUNT)


def call(page, method, *arguments):
    """Call a method of the board, with arguments as the server would send them."""
    script = "([method, values]) => board[method](...JSON.parse(values))"
    return page.evaluate(script, [method, msgspec.json.encode(arguments).decode()])


def melee(count, spacing=120):
    """Units in ranks of eight at the middle of the table. At 120 apart, their bases touch."""
    pieces = (
        Piece(
            f"u{number}",
            f"Squad {number}",
            number % 2,
            SNACKS[number % len(SNACKS)],
            (1800 + (number % 8 - 4) * spacing, 1200 + (number // 8 - count // 16) * spacing),
            radius=60,
            health=3 + number,
            full_health=5 + number,
            badges=(Badge("B12", "A spell", "good"),) if number % 5 == 0 else (),
        )
        for number in range(count)
    )
    return Scene(TABLE, tuple(pieces), "Round 1", health_unit="dice")


def targets(scene):
    """The first piece is selected, and may attack any enemy."""
    odds = Chances("Likely to eat 2", tag="eat 2")
    enemies = [piece.id for piece in scene.pieces if piece.side]
    return Selection(
        selected=scene.pieces[0].id,
        taps={enemy: Choice("Attack", {"target": enemy}, odds=odds) for enemy in enemies},
        looks=dict.fromkeys(enemies, "target"),
    )
