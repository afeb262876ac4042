"""What the hard bot cares about, in hit points of the defender's units.

Each side's figures were tuned against the other's, on the open field.
"""

from dataclasses import dataclass

ByHero = tuple[float, float]  # For the attacker, and for the healer.


@dataclass(frozen=True)
class Weights:
    # What the pair have.
    hp: ByHero
    resource: float
    item: float
    shell: float
    strike: float  # The share that counts of what the attacker could do next turn.
    arrival: float  # For a sure win next round.

    # What stands against them.
    enemy: float  # A unit, on top of its hit points.
    stray: float  # Off that, for each step that it has left the next zone behind.
    crowd: ByHero  # An enemy beside a hero; half as much for each tile farther off.
    contact: float  # The share that counts of an attack that a hero can still walk away from.
    death: ByHero
    missed_turn: float
    peril: float  # The crowd round a hero whose teammate is dead.
    defeat: float

    # How far they have to go, a step.
    route: ByHero
    laggard: float  # More for whichever of them is behind.
    haste: float  # How much more all that matters by the last round.
    errand: float  # The healer's way to a blue or green tile.
    apart: float
    stop_toll: float  # Extra steps that a tile beside an enemy counts as.
    cutting_toll: float  # And each hit point of an enemy in the way.


FOR_THE_PAIR = Weights(
    enemy=8.1,
    hp=(1.4, 0.79),
    resource=0.4,
    item=10.8,
    errand=0.68,
    death=(-2.3, 1.8),
    missed_turn=-0.05,
    peril=11.3,
    route=(0.33, 0.01),
    haste=2.5,
    stop_toll=5.3,
    cutting_toll=0.5,
    apart=0.78,
    arrival=11.1,
    contact=0.35,
    strike=1.8,
    shell=0.71,
    stray=-0.42,
    crowd=(-0.81, 0.2),
    defeat=83.9,
    laggard=0.34,
)

FOR_THE_DEFENDER = Weights(
    enemy=4.5,
    hp=(1.6, 0.34),
    resource=0.16,
    item=4.5,
    errand=0.36,
    death=(1.9, 3.1),
    missed_turn=1.3,
    peril=14.2,
    route=(0.32, 0.34),
    haste=1,
    stop_toll=3.5,
    cutting_toll=1.4,
    apart=0.51,
    arrival=39.1,
    contact=0.35,
    strike=2.3,
    shell=2.3,
    stray=0.13,
    crowd=(1.2, 0.71),
    defeat=66.4,
    laggard=-0.05,
)
