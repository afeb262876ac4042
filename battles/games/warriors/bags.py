"""Filling the two bags."""

from collections.abc import Mapping

from battles.engine.contract import BadSetup, Setup
from battles.engine.dice import Dice
from battles.engine.events import Event, Pool
from battles.games.warriors.roles import Colour
from battles.games.warriors.state import BAG_SIZES, Bag, HouseRules


def why_not_size(size: int) -> str:
    if size in BAG_SIZES:
        return ""
    return f"A bag holds {BAG_SIZES.start} to {BAG_SIZES[-1]} pieces, not {size}."


def common_size(setup: Setup[HouseRules, Bag]) -> int:
    """How many pieces each bag holds. A random bag matches a typed one."""
    if any(count < 0 for bag in setup.entries for count in (bag.counts or {}).values()):
        raise BadSetup("A bag cannot hold fewer than none of a colour.")
    typed = [bag.size for bag in setup.entries if bag.size is not None]
    if len(set(typed)) > 1:
        raise BadSetup(
            f"Both bags must hold the same number, but one has {min(typed)} pieces and the other "
            f"{max(typed)}. Even them up, or take a random bag, which always matches."
        )
    size = typed[0] if typed else setup.house_rules.bag_size
    if reason := why_not_size(size):
        raise BadSetup(reason)
    return size


def open_bags(
    setup: Setup[HouseRules, Bag], dice: Dice
) -> tuple[tuple[dict[Colour, int], ...], list[Event]]:
    """Open each counted bag, roll a die for each piece of a random one, and copy for a twin."""
    size, opened, events = common_size(setup), dict[int, dict[Colour, int]](), []
    for seat, bag in sorted(enumerate(setup.entries), key=lambda it: it[1].twin):
        pools: tuple[Pool, ...] = ()
        if bag.counts is not None:
            opened[seat] = {colour: bag.counts.get(colour, 0) for colour in Colour}
        elif bag.twin and opened:
            opened[seat] = dict(opened[1 - seat])
        else:
            faces = sorted(dice.pool(size))
            opened[seat] = {it: faces.count(face) for face, it in enumerate(Colour, start=1)}
            pools = (Pool("Colours", tuple(faces)),)
        text = f"{setup.names[seat]} opens a bag of {size}: {list_colours(opened[seat])}."
        events.append(Event(text, seat, rule="bags", pools=pools))
    return (opened[0], opened[1]), events


def list_colours(counts: Mapping[Colour, int]) -> str:
    return ", ".join(f"{counts[colour]} {colour}" for colour in Colour if counts.get(colour))
