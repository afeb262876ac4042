"""What the deciding seat can tap, each with what it would do. A pick is a unit's id, or `BAG`."""

from collections import defaultdict

from battles.engine.controls import NOTHING_PICKED, Choice, Refusal, Selection, Spot
from battles.engine.grid import Square
from battles.engine.odds.chances import Chances, chances_of, percent
from battles.games.next_zone import combat
from battles.games.next_zone.board.advice import (
    CERTAIN,
    LIKELY,
    Advice,
    advise,
    chance_of_falling,
    may_be_healed,
)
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
    unit_id,
    unit_name,
)
from battles.games.next_zone.tiles import Tile
from battles.games.next_zone.turns import is_last_hero

BAG = "items"
BACK = Choice("Back", pick=NOTHING_PICKED)
PICKUPS = {Tile.BLUE: "Find more healing", Tile.GREEN: "Pick up an item"}


def select(game: NextZone, state: State, pick: str, *, exact: bool) -> Selection:
    playable = state.playable()
    selected = playable[0] if len(playable) == 1 else {unit_id(u): u for u in playable}.get(pick)
    advice = advise(game, state, selected)
    items = [_item(game, state, item, advice) for item in state.inventory if state.seat in PAIR]
    if pick == BAG and items:
        items.sort(key=lambda item: (not item.primary, bool(item.why_not)))
        return Selection(
            hint="Each item works once. Using one does not end your turn.",
            choices=[*items, BACK],
            selected=unit_id(state.seat),
        )
    aimed = _attacks_and_heals(game, state, selected, advice)
    selection = Selection(
        hint=f"You rolled a {state.roll}. {advice.words}",
        choices=sorted(aimed.values(), key=lambda choice: not choice.primary),
        drags={unit_id(unit): Move(unit, state.units[unit].at) for unit in playable},
        looks={unit_id(unit): "target" for unit in aimed},
    )
    if items:
        selection.choices.append(_bag(state, advice, items))
    selection.choices.append(_stay(game, state, advice))
    for unit in (*state.side(ATTACKER), *state.side(DEFENDER)):
        if playable != [unit]:
            selection.taps[unit_id(unit)] = aimed.get(unit) or _tap(game, state, selected, unit)

    if selected is None:
        selection.looks |= {unit_id(unit): "ready" for unit in playable}
    else:
        selection.selected = unit_id(selected)
        selection.spots = _destinations(game, state, selected)
        selection.refusals = _refusals(game, state, selected) if exact else []
    return selection


def _attacks_and_heals(
    game: NextZone, state: State, selected: int | None, advice: Advice
) -> dict[int, Choice]:
    """By target. Any unit beside a target does the same damage, so each is offered once."""
    attacks = sorted(game.attacks(state), key=lambda attack: attack.unit == selected)
    choices = {attack.target: _attack(game, state, attack, advice) for attack in attacks}
    if not game.refusal(state, Heal()):
        choices[ATTACKER] = _heal(game, state, advice)
    return choices


def _attack(game: NextZone, state: State, attack: Attack, advice: Advice) -> Choice:
    dealt, hp = combat.damage(state, attack.target), state.units[attack.target].hp
    name = unit_name(attack.target)
    label, words = f"Hit {name} for {dealt}", f"Leaves it {hp - dealt} hp"
    if dealt == hp:
        label, words = f"Knock out {name}", f"Takes its last {hp} hp"
    if chance_of_falling(game, after := combat.after_attack(state, attack.target)):
        words += f". {_danger(game, after, state.seat, 'A hit back')}"
    return Choice(
        label,
        attack,
        detail=combat.damage_working(state, attack.target),
        odds=Chances(words, tag=f"−{dealt}"),
        primary=isinstance(advice.action, Attack) and advice.action.target == attack.target,
    )


def _heal(game: NextZone, state: State, advice: Advice) -> Choice:
    after = combat.healed(game.house, state)
    before, hp = state.units[ATTACKER].hp, after.units[ATTACKER].hp
    return Choice(
        "Heal the attacker",
        Heal(),
        detail=f"Uses {state.resources - after.resources} of the {state.resources} hp of healing "
        "that you carry.",
        odds=Chances(f"From {before} hp to {hp}", tag=f"+{hp - before}"),
        primary=advice.action == Heal(),
    )


def _bag(state: State, advice: Advice, items: list[Choice]) -> Choice:
    if isinstance(advice.action, Use):
        name = ITEMS[advice.action.item].name
        if len(items) == 1:
            return Choice("Use it", advice.action, detail=name, primary=True)
        return Choice("Use it…", pick=BAG, detail=name, primary=True)
    if not any(item.action for item in items):
        return Choice("See the items…", pick=BAG, detail="None works now")
    first, *others = state.inventory
    detail = f"You have {len(state.inventory)}" if others else ITEMS[first].name
    return Choice("Use an item…", pick=BAG, detail=detail)


def _item(game: NextZone, state: State, item_id: str, advice: Advice) -> Choice:
    item, use = ITEMS[item_id], Use(item_id)
    if refusal := game.refusal(state, use):
        return Choice(item.name, why_not=f"{item.text} {refusal}")
    return Choice(f"Use the {item.name}", use, detail=item.text, primary=advice.action == use)


def _stay(game: NextZone, state: State, advice: Advice) -> Choice:
    choice = Choice("Stay put", Stay(), primary=advice.action == Stay())
    if state.seat in PAIR and combat.is_exposed(game.tiles, state, state.seat):
        choice.odds = chances_of(combat.risk(state, state.seat), _danger(game, state, state.seat))
    elif choice.primary:
        choice.detail = (
            "No enemy can hit you here" if state.enemies(state.seat) else "No enemy is left"
        )
    return choice


def _danger(game: NextZone, state: State, unit: int, blow: str = "Being hit here") -> str:
    if not (kill_chance := combat.risk(state, unit).kill_chance):
        return "You can be hit here"
    harm = "lose you the game" if unit in PAIR and is_last_hero(state, unit) else "knock you out"
    if kill_chance > CERTAIN:
        return f"{blow} would {harm}{', unless healed' * may_be_healed(game, state, unit)}"
    return f"{blow} {'is likely to' if kill_chance > LIKELY else 'could'} {harm}"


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
    warning = _danger(game, state, unit, "A hit on this tile")
    warning += f" ({percent(kill_chance)})" if kill_chance and kill_chance <= CERTAIN else ""
    spots = []
    for square in sorted(game.paths(state, unit).reach(state.roll)):
        pickup = pickup_at(game.tiles, state, square) if unit == HEALER else None
        notes = [
            "Gold" if square in game.tiles.next_zone - exposed else "",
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
