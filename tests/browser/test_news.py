"""What the table says has happened, and what it explains, above and below the prompt."""

import re
from random import Random

import msgspec
from playwright.sync_api import expect

from battles.boards import BOARDS
from battles.engine.contract import Outcome, Setup
from battles.engine.dice import QuickDice
from battles.games import RULESETS
from tests.browser.driving import await_turn, button, play_main_choice, start_battle

# Ann is the viewer. Bob's Worms, and his Ninja, are gone from the scene once the events are over.
RECAP = """async ({ events, cautions, grid, standings, before }) => {
    const { leastFirst, recap } = await import("/static/js/table/news/recap.js");
    const { withOutcomes } = await import("/static/js/table/news/deeds.js");
    const sides = { Bears: 0, Ninja0: 0, Chips: 1, Nuts: 1, Ninja2: 1, Worms: 1, Ninja1: 1 };
    const pieces = new Map(Object.entries(sides).map(
        ([id, side]) => [id, { id, side, name: id.replace(/\\d/, ""), art: "bear", at: [0, 0] }]));
    const scene = { pieces: [...pieces.values()].slice(0, -2), standings };
    const view = { yours: [0], names: ["Ann", "Bob"] };
    const told = withOutcomes({ events, cautions, scene }, before);
    const lines = recap(told, pieces, view, { grid });
    return { lines: lines.map(({ text }) => text), leastFirst: leastFirst(lines) };
}"""

TELL = """async (texts) => {
    const { News } = await import("/static/js/table/news/news.js");
    const news = new News(), events = texts.map(([kind, text]) => ({ kind, text }));
    const scene = { pieces: [], surface: {} };
    news.add({ number: 20, seat: 0, events, scene }, { yours: [0], names: [] });
    news.fit();
    const { scrollHeight, clientHeight, innerText } = document.getElementById("news-text");
    return { isCutOff: scrollHeight > clientHeight + 1, innerText };
}"""


# Every line that the first seat is told, in a whole battle.
TELL_ALL = """async (json) => {
    const { News } = await import("/static/js/table/news/news.js");
    const news = new News(), view = { yours: [0], names: ["Ann", "Bob", "Cat"] };
    return JSON.parse(json).flatMap((frame) => {
        news.add(frame, view);
        return [...document.querySelectorAll("#news .deed")].map((line) => line.textContent);
    });
}"""


CLOSING = """async (weights) => {
    const { weightiest } = await import("/static/js/table/news/recap.js");
    return weightiest(weights.map((weight) => ({ weight })), 3).map(({ weight }) => weight);
}"""


def frames_of_a_battle(ruleset, seed):
    kind, seats, rng = ruleset.game, ruleset.game.seat_counts.start, Random(seed)
    names = ("Ann", "Bob", "Cat")[:seats]
    game = kind(Setup(kind.house_rules_type(), kind.simulation_entries(seats, rng), names))
    state, _ = game.start(dice := QuickDice(rng))
    while not isinstance(prompt := game.prompt(state), Outcome):
        state, events = game.apply(state, ruleset.bots["easy"](game, state, rng), dice)
        yield {"seat": prompt.seat, "events": events, "scene": BOARDS[ruleset.id].draw(game, state)}


def event(kind, piece, **more):
    return {"kind": kind, "piece": piece, "text": f"{piece}: {kind}.", **more}


def attack(piece, target, hits):
    pools = [{"faces": [6], "successes": [0] * bool(hits)}]
    return event("attack", piece, target=target, amount=hits, pools=pools)


def hit(piece, target, damage):
    return [attack(piece, target, damage), event("damage", target, amount=damage)]


def eat(piece, eater, helping="2 worms"):
    return event("eat", piece, meal={"eater": eater, "helping": helping})


def test_each_deed_is_one_line_with_what_came_of_it(page):
    def recap(*events, **more):
        return page.evaluate(RECAP, {"events": events, **more})

    start_battle(page, "robots", "local")
    turn = recap(
        *hit("Bears", "Chips", 2),
        eat("Chips", 0, "3 chips"),
        {"text": "Round 2", "heading": True},
        event("move", "Chips", seat=1),
        event("move", "Nuts", seat=1),
        attack("Nuts", "Bears", 0),
        *hit("Chips", "Bears", 1),
        eat("Bears", None),
    )
    assert turn["lines"] == [
        "Your Bears hit Chips for 2. You eat 3 chips!",
        "Round 2 began.",
        "Bob moved Chips and Nuts.",
        "Nuts attacked your Bears, and missed.",
        "Chips hit your Bears for 1.",
    ]
    assert turn["leastFirst"] == [2, 1, 3, 4, 0]  # The viewer's own blow is the last to go.

    finish = [*hit("Bears", "Worms", 4), eat("Worms", 0)]
    finished = "Your Bears finished off Worms."
    assert recap(*finish)["lines"] == [f"{finished} You eat 2 worms!"]
    assert recap(*finish, cautions={"2": "Do not eat: contains peanuts"})["lines"] == [finished]

    struck_back = finish[0] | {"manner": "reply"}, *finish[1:]
    assert "Bears struck back and finished off Worms." in recap(*struck_back)["lines"][0]

    blow = event("attack", "Ninja0", target="Ninja1")
    assert recap(blow, eat("Ninja1", 1))["lines"] == ["Your Ninja knocked out their Ninja."]
    assert recap(blow)["lines"] == ["Your Ninja attacked their Ninja, but did no damage."]
    blow["mark"] = {"start": [1, 1], "end": [2, 3]}
    assert recap(blow, grid=True)["lines"] == ["Your Ninja hit their Ninja on C4."]
    saved = event("save", "Ninja0", text="A Medic saves Ann's Ninja!")
    assert recap(saved)["lines"] == ["A Medic saves your Ninja!"]
    chain = event("blast", "Worms"), eat("Worms", None), event("blast", "Nuts"), eat("Ninja1", None)
    assert recap(*chain, grid=True)["lines"] == ["Worms: blast. Nuts: blast. Both are out."]
    survived = event("blast", "Worms", amount=1), eat("Worms", None)
    assert recap(*survived, grid=True)["lines"] == ["Worms: blast. Worms is out."]
    twins = event("blast", "Worms"), eat("Worms", 0, "a red M&M"), eat("Ninja1", 0, "a red M&M")
    assert recap(*twins, grid=True)["lines"][0].endswith("Both are out. You eat 2 red M&Ms!")
    reply, wound = hit("Bears", "Chips", 2)
    assert recap(reply | {"manner": "reply"}, wound)["lines"] == [
        "Your Bears hit Chips back for 2."
    ]
    parting = recap(reply | {"manner": "parting"}, wound)
    assert parting["lines"] == ["Your Bears hit Chips for 2 as it fled."]
    assert recap(reply | {"manner": "shot"}, wound)["lines"] == ["Your Bears shot Chips for 2."]
    charges = event("move", "Chips", target="Bears"), event("move", "Nuts", target="Bears")
    assert recap(*charges, *hit("Chips", "Bears", 1))["lines"] == [
        "Nuts: move.",
        "Chips charged and hit your Bears for 1.",
    ]
    scoring = reply, wound | {"credit": {"seat": 0, "points": 4.4}}
    told = recap(*scoring, before=["999 points"], standings=["1,004 points"])
    assert told["lines"] == ["Your Bears hit Chips for 2. +5\N{NO-BREAK SPACE}points"]
    told = recap(*scoring, before=["0 of 3 pots"], standings=["1 of 3 pots"])
    assert told["lines"] == ["Your Bears hit Chips for 2."]
    step = event("move", "Nuts", seat=1)
    assert recap(step, step)["lines"] == ["Nuts made 2 moves."]
    shot, round_2 = hit("Nuts", "Bears", 1), {"text": "Round 2", "heading": True}
    assert recap(step, *shot, round_2, *shot)["lines"] == [
        "Nuts moved and hit your Bears for 1.",
        "Round 2 began.",
        "Nuts hit your Bears for 1.",
    ]
    steps = [step | {"mark": {"start": [0, 0], "end": [2, row]}} for row in range(3)]
    away = [each for move in steps for each in (round_2, move)]
    assert recap(*away, grid=True)["lines"] == [
        "2 rounds went by without you.",
        "Nuts moved to C3.",
    ]
    mended = event("cast", "Nuts", target="Bears", amount=4), event("heal", "Bears", amount=2)
    assert recap(*mended, grid=True)["lines"] == [
        "Nuts spent 4 healing, but your Bears had room for only 2."
    ]
    own_step = event("move", "Bears", seat=0, text="The bears move to A2.")
    told = recap(own_step, *hit("Nuts", "Chips", 1), *away, grid=True)
    assert told["lines"][0] == "Your Bears move to A2."
    assert told["leastFirst"][:2] == [3, 1]  # After an absence, the viewer's own move is kept.
    spell = event("cast", "Nuts", target="Chips", pools=[{}], rule_name="Zinc")
    assert recap(spell)["lines"] == ["Nuts tried a spell, but it fizzled."]
    lasting = {"text": "Zinc: Chips is tougher.", "rule_name": "Zinc", "amount": 2}
    assert recap(spell | {"amount": 2}, lasting)["lines"] == ["Nuts cast Zinc: Chips is tougher."]
    conjured = event("arrive", "Chips", rule_name="Copper")
    assert recap(conjured, *hit("Nuts", "Bears", 1), spell)["leastFirst"] == [2, 1, 0]
    placed = {"text": "Ann places a Ninja on B2."}, {"text": "Ann has deployed."}
    assert recap(*placed)["lines"] == ["You place a Ninja on B2.", "You have deployed."]
    healed = recap(spell | {"amount": 1}, event("heal", "Chips", rule_name="Zinc"))
    assert healed["lines"] == ["Nuts cast the spell Zinc. Chips: heal."]
    # The ending has room for few lines, and an early knock-out matters more than late moves.
    assert page.evaluate(CLOSING, [6, 2, 4, 2, 2, 6]) == [6, 4, 6]


def test_whole_battles_are_told_in_whole_sentences(page):
    start_battle(page, "robots", "local")
    for ruleset in RULESETS.values():
        frames = msgspec.json.encode(list(frames_of_a_battle(ruleset, seed=1))).decode()
        lines = set(page.evaluate(TELL_ALL, frames))
        assert any(line.startswith("Your ") for line in lines)
        for line in lines:
            assert re.fullmatch(r"Round \d+ |[A-Z\d].*[.!”] ", line)
            assert not re.search(r"\b(undefined|null|false|NaN)\b|a piece|  ", line)


def test_news_that_does_not_fit_loses_its_least_lines_whole(page):
    start_battle(page, "robots", "local")
    await_turn(page)
    chatter = [("", f"Something small happened for time number {n}.") for n in range(15)]
    told = page.evaluate(TELL, [("cast", "A <b>spell</b> was cast."), *chatter])
    assert not told["isCutOff"]
    assert "A <b>spell</b> was cast." in told["innerText"]
    assert "number 14." in told["innerText"]
    assert "number 0." not in told["innerText"]


def test_the_legend_explains_the_board_for_a_few_moves(page):
    start_battle(page, "robots", "local")
    await_turn(page)
    tableware = page.locator("#legend li", has_text="Blocks shots and moves.")
    expect(tableware).to_be_visible()
    for _ in range(2):
        play_main_choice(page)
        await_turn(page)
    for _ in range(3):
        page.locator(button("End turn")).press("Enter")
        page.wait_for_selector("#battle:not([data-state=deciding])")
        await_turn(page)
    expect(tableware).to_have_count(0)
    expect(page.locator("#legend")).to_contain_text("One move")
