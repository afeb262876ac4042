"""What the hard bot cares about, in hit points of the defender's units.

Each side's figures were tuned together, by self-play on the open field. Terms overlap, so a sign
can surprise: the attacker's death has a negative cost because it comes back at full health.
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
    crowd_when_alone: float  # The crowd round a hero whose teammate is dead.
    defeat: float

    # How far they have to go, a step.
    route: ByHero
    hindmost: float  # More for whichever of them is behind.
    haste: float  # How much more all that matters by the last round.
    pickup_step: float  # The healer's way to a blue or green tile.
    apart: float
    stop_steps: float  # Extra steps that a tile beside an enemy counts as.
    steps_per_hp: float  # And each hit point of an enemy in the way.


FOR_THE_PAIR = Weights(
    enemy=6.6,
    hp=(1.4, 0.4),
    resource=0.38,
    item=10.8,
    pickup_step=0.42,
    death=(-6.1, -0.01),
    missed_turn=1.5,
    crowd_when_alone=15.4,
    route=(0.39, -0.12),
    haste=2.6,
    stop_steps=1.2,
    steps_per_hp=1.4,
    apart=0.72,
    arrival=18.1,
    contact=0.44,
    strike=1.9,
    shell=1.4,
    stray=-0.87,
    crowd=(0.07, 1.1),
    defeat=92.7,
    hindmost=0.5,
)

FOR_THE_DEFENDER = Weights(
    enemy=6,
    hp=(1.6, 0.51),
    resource=0.38,
    item=1.1,
    pickup_step=0.54,
    death=(-0.68, 2.9),
    missed_turn=0.5,
    crowd_when_alone=17.1,
    route=(0.18, 0.25),
    haste=1.3,
    stop_steps=4.1,
    steps_per_hp=0.36,
    apart=0.32,
    arrival=29.8,
    contact=0.34,
    strike=2.1,
    shell=2.9,
    stray=0.11,
    crowd=(1.1, 0.89),
    defeat=98.6,
    hindmost=0.06,
)
