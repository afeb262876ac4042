"""What the deciding seat can tap, each with what it would do. A pick is a unit's id, or `BAG`."""

from collections import defaultdict

from armybuilder.rules.wording import counted
from battles.engine.controls import NOTHING_PICKED, Choice, Refusal, Selection, Spot
from battles.engine.grid import Square
from battles.engine.odds.chances import Chances, chances_of, percent
from battles.games.next_zone import combat
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.pickups import pickup_at
from battles.games.next_zone.state import (
    ATTACKER,
    DEFENDER,
    HEALER,
    PAIR,
    Attack,
    Heal,
    Move,
    State,
    Stay,
    Use,
    teammate,
    unit_id,
    unit_name,
)
from battles.games.next_zone.tiles import Tile

BAG = "items"
LIKELY = 0.55
BACK = Choice("Back", pick=NOTHING_PICKED)
PICKUPS = {Tile.BLUE: "Draw a resource card", Tile.GREEN: "Pick up an item"}


def select(game: NextZone, state: State, pick: str, *, exact: bool) -> Selection:
    playable = state.playable()
    selected = playable[0] if len(playable) == 1 else {unit_id(u): u for u in playable}.get(pick)
    items = [_item(game, state, item) for item in state.inventory if state.seat in PAIR]
    if pick == BAG and items:
        return Selection(
            hint="Each item works once. Using one does not end your turn.",
            choices=[*sorted(items, key=lambda item: bool(item.why_not)), BACK],
            selected=unit_id(state.seat),
        )
    aimed = _attacks_and_heals(game, state, selected)
    selection = Selection(
        choices=list(aimed.values()),
        drags={unit_id(unit): Move(unit, state.units[unit].at) for unit in playable},
        looks={unit_id(unit): "target" for unit in aimed},
    )
    if items:
        usable = any(item.action for item in items)
        selection.choices.append(Choice("Use an item…" if usable else "See the items…", pick=BAG))
    selection.choices.append(_stay(game, state))
    for unit in (*state.side(ATTACKER), *state.side(DEFENDER)):
        if playable != [unit]:
            selection.taps[unit_id(unit)] = aimed.get(unit) or _tap(game, state, selected, unit)

    if selected is None:
        selection.looks |= {unit_id(unit): "ready" for unit in playable}
    else:
        selection.selected = unit_id(selected)
        selection.spots = _destinations(game, state, selected)
        selection.refusals = _refusals(game, state, selected) if exact else []
    selection.hint = _hint(game, state, selected, selection)
    return selection


def _hint(game: NextZone, state: State, selected: int | None, selection: Selection) -> str:
    has_arrived = selected in PAIR and state.units[state.seat].at in game.tiles.next_zone
    ways = []
    if aiming := "target" in selection.looks.values():
        ways.append("the attacker to heal" if state.seat == HEALER else "a glowing enemy to hit")
    if selected is None:
        ways.append("one of your units to move it")
    elif selection.spots:
        where = "" if has_arrived or aiming else " toward the gold"
        if not has_arrived and any(spot.at in game.tiles.next_zone for spot in selection.spots):
            where = " onto the gold"
        ways.append(
            f"a dot to move{f' {unit_name(selected)}' if state.seat == DEFENDER else where}"
        )
    hint = f"Tap {', or '.join(ways)}." if ways else "There is nowhere to go."
    is_cornered = aiming and selection.spots and all(spot.tag for spot in selection.spots)
    if is_cornered and state.seat == ATTACKER:
        hint = "Moves stop beside an enemy, so you cannot get away. Fight, or tap a “!”."
    elif has_arrived:
        hint += f" Keep to the gold, and win when {unit_name(teammate(state.seat))} is there too."
    elif aiming and selection.spots and not any(choice.primary for choice in selection.choices):
        hint = "You are in danger. Tap a green dot to get away, or stay and fight."
    elif selected is not None and not aiming and any(spot.tag for spot in selection.spots):
        chance = combat.risk(state, selected).kill_chance
        harm = f"knocked out ({percent(chance)})" if chance else "hit"
        hint += f" At a “!” you could be {harm}."
    if state.seat == ATTACKER and not state.units[HEALER].hp and not _is_last(state, ATTACKER):
        hint += " The healer is back after this."
    return f"You rolled a {state.roll}. {hint}"


def _attacks_and_heals(game: NextZone, state: State, selected: int | None) -> dict[int, Choice]:
    """By target. Any unit beside a target does the same damage, so each is offered once."""
    attacks = sorted(game.attacks(state), key=lambda attack: attack.unit == selected)
    choices = {attack.target: _attack(game, state, attack) for attack in attacks}
    if not game.refusal(state, Heal()):
        choices[ATTACKER] = _heal(game, state)
    return choices


def _attack(game: NextZone, state: State, attack: Attack) -> Choice:
    dealt, hp = combat.damage(state, attack.target), state.units[attack.target].hp
    name = unit_name(attack.target)
    label, words = f"Hit {name} for {dealt}", f"Takes it from {hp} hp to {hp - dealt}"
    if dealt == hp:
        label, words = f"Knock out {name}", f"Takes its last {hp} hp"
    after = combat.wounded(state, attack.target, dealt)
    kill_chance = (_is_exposed(game, after) and combat.risk(after, state.seat).kill_chance) or 0
    if kill_chance:
        words += f". {_danger(after, state.seat)}"
    return Choice(
        label,
        attack,
        detail=combat.damage_working(state, attack.target),
        odds=Chances(words, tag=f"−{dealt}"),
        primary=kill_chance <= LIKELY,
    )


def _heal(game: NextZone, state: State) -> Choice:
    after = combat.healed(game.house, state)
    before, hp = state.units[ATTACKER].hp, after.units[ATTACKER].hp
    return Choice(
        "Heal the attacker",
        Heal(),
        detail=f"Uses {state.resources - after.resources} of your "
        f"{counted(state.resources, 'resource')}.",
        odds=Chances(f"From {before} hp to {hp}", tag=f"+{hp - before}"),
        primary=True,
    )


def _item(game: NextZone, state: State, item_id: str) -> Choice:
    item = ITEMS[item_id]
    if refusal := game.refusal(state, Use(item_id)):
        return Choice(item.name, why_not=f"{item.text} {refusal}")
    return Choice(f"Use the {item.name}", Use(item_id), detail=item.text)


def _stay(game: NextZone, state: State) -> Choice:
    if not _is_exposed(game, state):
        return Choice("Stay put", Stay())
    risk = chances_of(combat.risk(state, state.seat), _danger(state, state.seat))
    return Choice("Stay put", Stay(), odds=risk)


def _is_exposed(game: NextZone, state: State) -> bool:
    """Whether a hero is to play, and can be hit where they stand."""
    hero = state.seat
    return hero in PAIR and state.units[hero].at in combat.exposed_tiles(game.tiles, state, hero)


def _danger(state: State, unit: int) -> str:
    if not (kill_chance := combat.risk(state, unit).kill_chance):
        return "You can be hit here"
    harm = "lose you the game" if unit in PAIR and _is_last(state, unit) else "knock you out"
    if kill_chance > 0.999:
        return f"Being hit here would {harm}"
    return f"Being hit here {'is likely to' if kill_chance > LIKELY else 'could'} {harm}"


def _is_last(state: State, hero: int) -> bool:
    """Whether the teammate will be out when the defender next plays. The healer plays between."""
    mate = state.units[teammate(hero)]
    return not mate.hp and (hero == HEALER or mate.misses > 0)


def _tap(game: NextZone, state: State, selected: int | None, unit: int) -> Choice:
    """A tap on a unit that cannot be attacked or healed."""
    if unit == selected:
        return BACK
    if unit in state.playable():
        return Choice("Select", pick=unit_id(unit))
    if unit in state.side(state.seat):
        return Choice("Heal", why_not=game.refusal(state, Heal()))
    if selected is None:
        return Choice("Hit", why_not=f"None of your units can attack {unit_name(unit)}.")
    return Choice("Hit", why_not=game.refusal(state, Attack(selected, unit)))


def _destinations(game: NextZone, state: State, unit: int) -> list[Spot]:
    exposed = combat.exposed_tiles(game.tiles, state, unit)
    kill_chance = combat.risk(state, unit).kill_chance
    warning = _danger(state, unit) + (f" ({percent(kill_chance)})" if kill_chance else "")
    spots = []
    for square in sorted(game.paths(state, unit).reach(state.roll)):
        pickup = pickup_at(game.tiles, state, square) if unit == HEALER else None
        notes = [
            "Gold" if square in game.tiles.next_zone else "",
            PICKUPS[pickup] if pickup else "",
            warning if square in exposed else "",
        ]
        choice = Choice(
            f"Move to {square.name}", Move(unit, square), detail=". ".join(filter(None, notes))
        )
        spots.append(Spot(square, choice, "!" if square in exposed else ""))
    return spots


def _refusals(game: NextZone, state: State, unit: int) -> list[Refusal]:
    paths = game.paths(state, unit)
    refused: defaultdict[str, list[Square]] = defaultdict(list)
    for square in game.tiles.tiles:
        if why_not := paths.refusal(square):
            refused[why_not].append(square)
    return [Refusal(why_not, tuple(squares)) for why_not, squares in refused.items()]
