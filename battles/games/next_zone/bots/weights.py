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
    enemy=7.6,
    hp=(1.4, 0.54),
    resource=0.39,
    item=10.4,
    errand=0.52,
    death=(-4.4, 0.42),
    missed_turn=1.3,
    peril=14.2,
    route=(0.33, 0.03),
    haste=2.2,
    stop_toll=2.4,
    cutting_toll=1.3,
    apart=0.56,
    arrival=23.7,
    contact=0.35,
    strike=1.8,
    shell=2,
    stray=-0.69,
    crowd=(0.15, 1),
    defeat=82.9,
    laggard=0.44,
)

FOR_THE_DEFENDER = Weights(
    enemy=5.4,
    hp=(1.6, 0.5),
    resource=0.42,
    item=1.4,
    errand=0.65,
    death=(-0.71, -0.21),
    missed_turn=0.84,
    peril=15.6,
    route=(0.19, 0.25),
    haste=2.1,
    stop_toll=3.8,
    cutting_toll=0.74,
    apart=0.23,
    arrival=35.4,
    contact=0.41,
    strike=2.2,
    shell=2.5,
    stray=0.4,
    crowd=(0.58, 0.68),
    defeat=95.6,
    laggard=0.03,
)
