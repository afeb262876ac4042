"""The ground of a real table: what it remembers, and what it asks the players."""

import math
from collections.abc import Iterable, Iterator

from armybuilder.rules.wording import counted, dice
from battles.engine.battlefield.objectives import Survey
from battles.engine.battlefield.table import ZONE_DEPTH
from battles.engine.contract import IllegalAction
from battles.engine.geometry import INCH, Disc, Point, inches
from battles.engine.real.missions import AskedSurvey
from battles.engine.real.players import SOMEWHERE, Players
from battles.engine.real.questions import Band, Candidate, HowFar, Which, YesOrNo
from battles.games.warmunchies import carrying, club, movement, targeting
from battles.games.warmunchies.attack import SHOT_STEP, Attack, attack_pool, defence_pool
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.ground import Ground, Terms
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.real import choices
from battles.games.warmunchies.real.state import TableState
from battles.games.warmunchies.state import Retreat, Unit


class Asked(Ground):
    def __init__(self, state: TableState, players: Players) -> None:
        self.state = state
        self.players = players

    # Melee

    def in_melee(self, field: Field, unit: Unit, base: Disc) -> bool:
        return bool(self.melee_foes(field, unit, base))

    def melee_foes(self, field: Field, unit: Unit, base: Disc) -> list[Unit]:
        seen = unit.id if unit.carrier is None else unit.carrier
        foes = (field.units[foe] for one, foe in sorted(self.state.melees) if one == seen)
        return [foe for foe in foes if foe.base]

    def melee_problem(self, field: Field, unit: Unit, target: Unit) -> str | None:
        return None if (unit.id, target.id) in self.state.melees else "They are not in melee."

    def set_foes(self, unit: Unit, foes: Iterable[Unit]) -> None:
        """The unit has come to a new place, where these are in melee with it."""
        kept = (pair for pair in self.state.melees if unit.id not in pair)
        added = (pair for foe in foes for pair in ((unit.id, foe.id), (foe.id, unit.id)))
        self.state.melees = (*kept, *added)

    def ask_for_foes(self, field: Field, unit: Unit, placing: str, *known: Unit) -> None:
        """`placing` says where the unit is to be put."""
        others = [each for each in _enemies(field, unit.seat) if each not in known]
        text = f"{placing} Is any {'other ' * bool(known)}enemy under {inches(MELEE)} from it?"
        self.set_foes(unit, [*known, *self._which(field, text, others, unit)])

    def foes_within(self, field: Field, unit: Unit, base: Disc, reach: int) -> list[Unit]:
        close, enemies = self.melee_foes(field, unit, base), _enemies(field, unit.seat)
        text = f"Who is within {inches(reach)} of where {field.name(unit)} stood?"
        near = self._which(field, text, [each for each in enemies if each not in close], unit)
        return [each for each in enemies if each in close or each in near]

    # Being held still

    def turn_begins(self, field: Field) -> None:
        self.players.forget()
        self.state.pins = ()
        self.ask_for_pins(field, list(movement.movers(field)), deployed=self.state.turn == 1)

    def ask_for_pins(self, field: Field, units: list[Unit], *, deployed: bool = False) -> None:
        """Units that stand as `deployed` may be known to be too far apart."""
        for enemy in _enemies(field, self.state.seat):
            if rule := pinning_rule(field, enemy):
                reach, name = inches(rule.pins_within), field.name(enemy)
                free = [unit for unit in units if not self.pinned_by(field, unit)]
                if deployed:
                    free = [it for it in free if _least_gap(field, it, enemy) <= rule.pins_within]
                held = self._which(
                    field, f"{rule.name}: who is within {reach} of {name}?", free, enemy
                )
                self.state.pins += tuple((unit.id, enemy.id) for unit in held)

    def pinned_by(self, field: Field, unit: Unit) -> Rule | None:
        holders = (field.units[enemy] for held, enemy in self.state.pins if held == unit.id)
        return next(
            filter(None, (pinning_rule(field, each) for each in holders if each.base)), None
        )

    # An attack

    def terms(self, field: Field, attack: Attack) -> Terms:
        """Each is asked only if it would change a pool."""
        ours, theirs = attack.attacker.unit, attack.defender.unit
        name, target, both = field.name(ours), field.name(theirs), (ours.id, theirs.id)
        cover = rough = False
        if not attack.melee and not attack.burst:
            attack = attack._replace(gap=self._shooting_gap(field, attack))
            text = f"Is {target} behind tall terrain, as {name} sees it?"
            asked = YesOrNo("In cover", "In the open", text=text, topic="cover", about=both)
            cover = self._ask_if_it_matters(field, asked, attack, attack._replace(cover=True))
        elif ours.moved_from and not movement.carried_over_terrain_by(field, ours):
            text = f"Is {target} in terrain, and did {name} enter or cross terrain to get there?"
            asked = YesOrNo(text=text, topic="rough", about=both)
            rough = self._ask_if_it_matters(field, asked, attack, attack._replace(rough=True))
        text = f"Is {target} standing in terrain?"
        asked = YesOrNo(text=text, topic="sheltered", about=(theirs.id,))
        attack = attack._replace(cover=cover, rough=rough)
        inside = attack._replace(sheltered=True)
        sheltered = rough or self._ask_if_it_matters(field, asked, attack, inside)
        return Terms(attack.gap, cover, rough, sheltered)

    def _shooting_gap(self, field: Field, attack: Attack) -> int:
        about = attack.attacker.unit.id, attack.defender.unit.id
        name, target = (field.name(field.units[id]) for id in about)
        text, bands = f"How far is it from {name} to {target}?", tuple(_bands(field, attack))
        gap = self.players.measure(HowFar(bands, text=text, topic="gap", about=about))
        if gap < MELEE:
            raise IllegalAction(f"Under {inches(MELEE)} is melee, where nobody shoots.")
        return gap

    def _ask_if_it_matters(self, field: Field, question: YesOrNo, no: Attack, yes: Attack) -> bool:
        return _pools(field, no) != _pools(field, yes) and self.players.say_yes(question)

    # The turn

    def has_moved(self, field: Field, unit: Unit) -> bool:
        text = f"Did {field.name(unit)} move this turn?"
        asked = YesOrNo("It moved", "It rested", text=text, topic="moved", about=(unit.id,))
        return unit.moved_from is not None or self.players.say_yes(asked)

    def survey(self, field: Field) -> Survey:
        standing = [club.contender(field, unit) for unit in field.units if unit.base]
        return AskedSurvey(self.players, standing)

    def can_act(self, field: Field) -> bool:
        return next(choices.of_the_phase(field), None) is not None

    def can_land(self, field: Field, unit: Unit) -> bool:
        return True

    def escape(self, field: Field, unit: Unit) -> Point:
        return SOMEWHERE

    def flight_problem(self, field: Field, unit: Unit, to: Point) -> None:
        return

    # The players put things down

    def finish_deploying(self, field: Field) -> None:
        return

    def retreat(self, field: Field, step: Retreat) -> None:
        unit = field.units[step.unit]
        if unit.base:
            self.players.forget()
            self.set_foes(unit, ())
            movement.shift(field, unit, SOMEWHERE, unit.stance, "fled")
            way = f"up to {inches(movement.FLIGHT)}, to {inches(MELEE)} or more from every enemy"
            self.players.remind(f"Move {field.name(unit)} {way}.", unit.seat)

    def set_down(self, field: Field, passenger: Unit, wreck: Disc) -> bool:
        self.players.forget()
        carrying.tumble_out(field, passenger, SOMEWHERE)
        self.ask_for_foes(field, passenger, f"Put {field.name(passenger)} where its carrier was.")
        return True

    def spot_at_edge(self, field: Field, newcomer: Unit) -> Point:
        models = counted(sum(batch.models for batch in newcomer.sections[0]), "new model")
        where = f"at the middle of its own edge, {inches(MELEE)} or more from every enemy"
        self.players.remind(f"Put {models} of {field.name(newcomer)} {where}.", newcomer.seat)
        return SOMEWHERE

    def _which(self, field: Field, text: str, units: list[Unit], about: Unit) -> list[Unit]:
        among = tuple(Candidate(unit.id, field.name(unit)) for unit in units)
        return [
            field.units[id] for id in self.players.pick(Which(among, text=text, about=(about.id,)))
        ]


def pinning_rule(field: Field, unit: Unit) -> Rule | None:
    return next((rule for rule in field.rules(unit) if rule.pins_within), None)


def _enemies(field: Field, seat: int) -> list[Unit]:
    return [unit for unit in field.army(1 - seat) if unit.base]


def _least_gap(field: Field, unit: Unit, enemy: Unit) -> int:
    """Between two units in their deployment zones."""
    fronts = (max(ZONE_DEPTH, each.radius) + each.radius for each in (unit, enemy))
    return field.state.table.depth - sum(fronts)


def _pools(field: Field, attack: Attack) -> list[tuple[int, int]]:
    """The dice of each side, without and with the boost that the attacker may yet take."""
    ways = filter(None, (attack, targeting.boosted(field, attack)))
    sizes = ((attack_pool(way).dice, way) for way in ways)
    return [(size, size and defence_pool(way).dice) for size, way in sizes]


def _bands(field: Field, attack: Attack) -> Iterator[Band]:
    """Each step of range at which it has dice in the open, as far as the table goes."""
    table = field.state.table
    for near in range(MELEE, int(math.hypot(table.width, table.depth)), SHOT_STEP):
        plain, *boosted = (size for size, _ in _pools(field, attack._replace(gap=near)))
        if not plain and not any(boosted):
            return
        label = f"{near // INCH}–{inches(near + SHOT_STEP)}"
        yield Band(label, (near + SHOT_STEP / 2) / INCH, dice(plain) if plain else "Only boosted")
