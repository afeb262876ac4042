"""Filling the two bags."""

from collections.abc import Mapping, Sequence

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


def fill(bag: Bag, size: int, seat: int, name: str, dice: Dice) -> tuple[dict[Colour, int], Event]:
    """Open a typed bag, or roll a die for each piece of a random one."""
    counts, pools = bag.counts, list[Pool]()
    if counts is None:
        faces = sorted(dice.pool(size))
        counts = count_colours(faces)
        pools.append(Pool("Colours", tuple(faces)))
    contents = {colour: counts.get(colour, 0) for colour in Colour}
    text = f"{name} opens a bag of {size}: {list_colours(contents)}."
    return contents, Event(text, seat, rule="bags", pools=tuple(pools))


def count_colours(faces: Sequence[int]) -> dict[Colour, int]:
    return {colour: faces.count(face) for face, colour in enumerate(Colour, start=1)}


def list_colours(counts: Mapping[Colour, int]) -> str:
    return ", ".join(f"{counts[colour]} {colour}" for colour in Colour if counts.get(colour))
