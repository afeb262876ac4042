"""Warmunchies behind the game contract."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from msgspec.structs import replace

from armybuilder.rules import limits
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.samples import offered_samples, sample_armies
from armybuilder.rules.labels.allergens.diet import Diet
from armybuilder.rules.missions import MissionId
from battles.engine.battlefield.deployment import roll_off
from battles.engine.battlefield.formats import ListRules, costed_alike
from battles.engine.battlefield.objectives import objectives_for
from battles.engine.battlefield.spices import jars_for
from battles.engine.battlefield.starters import starter_armies
from battles.engine.battlefield.stomach import check_stomach_limit
from battles.engine.battlefield.table import Table
from battles.engine.contract import (
    BadSetup,
    Game,
    IllegalAction,
    Outcome,
    Prompt,
    Reaction,
    ReactionKind,
    Setup,
)
from battles.engine.dice import Dice
from battles.engine.events import Event
from battles.games.warmunchies import actions, carrying, club, combat, movement, placing, turns
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.lists import ArmyList, army_lists, check_army
from battles.games.warmunchies.muster import Muster
from battles.games.warmunchies.options import options
from battles.games.warmunchies.positions import POSITIONS
from battles.games.warmunchies.special import RULES
from battles.games.warmunchies.state import (
    FleeQuestion,
    LandingQuestion,
    Pending,
    Phase,
    RuleQuestion,
    State,
)

_PHASE_PROMPTS: dict[Phase, str] = {
    "deploy": "Put your army on the table, or have it done for you.",
    "move": "Move, run or charge with your units.",
    "shoot": "Shoot with your units, or hold fire.",
    "assault": "Attack with your units in melee, or end the turn.",
}
NOT_NOW: dict[Phase, str] = {
    "deploy": "The armies are still deploying.",
    "move": "That cannot be done in the move phase.",
    "shoot": "That cannot be done in the shooting phase.",
    "assault": "That cannot be done in the assault phase.",
}


class HouseRules(ListRules, frozen=True):
    grams_per_die: int = 5
    stomach_kcal: int | None = None
    parry: bool = False
    mission: MissionId = "feast"
    spices: bool = False


class Warmunchies(Game[HouseRules, Army, State, Action]):
    house_rules_type = HouseRules
    entry_type = Army
    derived_type = tuple[ArmyList, ...]
    state_type = State
    action_type = Action
    reactions = {
        "flee": ReactionKind("Flee from an assault"),
        **{decision.kind: decision.order for decision in RULES.decisions.values()},
    }

    derived: tuple[ArmyList, ...]

    @classmethod
    def derive(cls, setup: Setup[HouseRules, Army]) -> tuple[ArmyList, ...]:
        check_stomach_limit(setup.house_rules.stomach_kcal)
        armies = [as_played(army, setup.house_rules) for army in setup.entries]
        armies = costed_alike(armies, setup.house_rules)
        for army in armies:
            check_army(army)
        game = cls(setup, derived=army_lists(armies, setup.names))
        bare = game.view(game._opening(Table.for_armies(game.muster.grams), first=0))
        for seat in range(len(armies)):
            placing.check_fit(bare, seat)
        return game.derived

    @cached_property
    def muster(self) -> Muster:
        return Muster(self.derived, self.setup.names, RULES, parry=self.setup.house_rules.parry)

    def reactions_of(self, seat: int) -> set[str]:
        own = (profile for (owner, _), profile in self.muster.profiles.items() if owner == seat)
        return {
            "flee",
            *(rule.decision.kind for unit in own for rule in unit.rules if rule.decision),
        }

    @classmethod
    def sample_entries(cls, seats: int, rng: Random) -> tuple[Army, ...]:
        return tuple(rng.sample(list(offered_samples(Diet(), "warmunchies").values()), seats))

    @classmethod
    def starter_entries(cls, seats: int, rng: Random) -> tuple[Army, ...]:
        return tuple(rng.sample(starter_armies("warmunchies"), seats))

    @classmethod
    def simulation_entries(cls, seats: int, rng: Random) -> tuple[Army, ...]:
        """From each faction's first sample, so that a new one changes no seeded result."""
        firsts: dict[str | None, Army] = {}
        for army in sample_armies("warmunchies").values():
            firsts.setdefault(army.faction, army)
        return tuple(rng.sample(list(firsts.values()), seats))

    def view(self, state: State) -> Field:
        """The state, to ask questions of."""
        return Field(self.muster, state, POSITIONS)

    def _opening(self, table: Table, first: int) -> State:
        house_rules = self.setup.house_rules
        return State(
            table,
            self.muster.units(),
            first,
            first,
            self.muster.fences,
            objectives=objectives_for(house_rules.mission, table),
            jars=jars_for(spices=house_rules.spices),
        )

    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        table = Table.for_armies(self.muster.grams).with_scenery(dice)
        return self.start_on(table, dice)

    def start_on(self, table: Table, dice: Dice) -> tuple[State, list[Event]]:
        first, rolled_off = roll_off(self.setup.names, dice)
        field = Field(self.muster, self._opening(table, first), POSITIONS, dice)
        field.events.append(rolled_off)
        for unit in field.units:
            for part, kind in enumerate(field.profile(unit).kinds):
                for rule in kind.rules:
                    rule.battle_begins(field, unit, part)
        return field.state, field.events

    def prompt(self, state: State) -> Prompt | Outcome:
        if state.outcome:
            return state.outcome
        match state.pending[-1] if state.pending else None:
            case RuleQuestion(rule, to, question):
                answers = Reaction(
                    RULES.decisions[rule].kind, actions.Answer(True), actions.Answer(False)
                )
                return Prompt(state.units[to.unit].seat, question, answers)
            case FleeQuestion(attacker, target, escape, damage):
                cause = combat.blow_in_words(self.view(state), attacker, target, damage)
                unit = state.units[target.unit]
                return Prompt(
                    unit.seat,
                    f"{cause} {'Stay' if unit.struck_back else 'Strike back'}, or flee?",
                    Reaction("flee", actions.Flee(escape), actions.StrikeBack()),
                )
            case LandingQuestion(id):
                name = self.view(state).name(state.units[id])
                return Prompt(state.seat, f'Land {name} anywhere 3" or more from every enemy.')
        return Prompt(state.seat, _PHASE_PROMPTS[state.phase])

    def options(self, state: State) -> Iterator[Action]:
        return options(self.view(state))

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, list[Event]]:
        if state.outcome:
            raise IllegalAction("The battle is over.")
        field = Field(self.muster, state.copy(), POSITIONS, dice, track_luck=self.track_luck)
        play(field, action)
        return field.state, field.events

    def round(self, state: State) -> int:
        return state.round

    def stomach_kcal(self) -> int | None:
        return self.setup.house_rules.stomach_kcal


def as_played(army: Army, house_rules: HouseRules) -> Army:
    """The army under the battle's house rules, whatever it was built under."""
    least, most = limits.MIN_GRAMS_PER_DIE, limits.MAX_GRAMS_PER_DIE
    if not least <= house_rules.grams_per_die <= most:
        raise BadSetup(f"Grams a die must be from {least} to {most}.")
    built = replace(army.house_rules, grams_per_die=house_rules.grams_per_die)
    return replace(army, house_rules=built)


def play(field: Field, action: Action) -> None:
    """An action, and all that follows by itself."""
    if pending := field.state.pending:
        field.state.pending = pending[:-1]
        _answer(field, pending[-1], action)
    else:
        act(field, action)
    turns.settle(field)


def _answer(field: Field, question: Pending, action: Action) -> None:
    match question, action:
        case RuleQuestion(rule, to), actions.Answer(yes):
            if yes:
                RULES[rule].accept(field, to)
        case FleeQuestion() as assault, actions.StrikeBack():
            combat.strike_back(field, assault)
        case FleeQuestion() as assault, actions.Flee(to):
            combat.flee(field, assault, to)
        case LandingQuestion(unit), actions.Place(placed, to) if placed == unit:
            placing.land(field, field.units[unit], to)
        case _:
            raise IllegalAction("Answer the question first.")


def act(field: Field, action: Action) -> None:
    """Begin an action of the phase. What it leaves pending is still to be played."""
    match field.state.phase, action:
        case "shoot" | "assault", actions.Fight(attacker, target):
            combat.fight(field, attacker, target)
        case "shoot" | "assault", actions.BoostedFight(attacker, target):
            combat.fight(field, attacker, target, boosted=True)
        case _, actions.EndPhase():
            turns.end_phase(field)
        case "move", actions.Move(unit, to):
            movement.move(field, field.own_unit(unit), to)
        case "move", actions.Charge(unit, target):
            movement.charge(field, field.own_unit(unit), field.unit(target))
        case "move", actions.Advance():
            for mover, to in movement.advances(field):
                movement.go(field, mover, to)
            if not field.events:
                raise IllegalAction("No unit can advance.")
        case "move", actions.Embark(unit, carrier):
            carrying.embark(field, field.own_unit(unit), field.unit(carrier))
        case "move", actions.Disembark(unit, to):
            carrying.disembark(field, field.own_unit(unit), to)
        case "deploy", actions.Place(unit, to):
            placing.deploy(field, field.own_unit(unit), to)
        case "deploy", actions.Fence(to):
            placing.place_fence(field, to)
        case "deploy", actions.NameChief(unit):
            club.name_chief(field, field.own_unit(unit))
        case "deploy", actions.TakeSpice(spice):
            club.take_spice(field, spice)
        case "move" | "shoot" | "assault", actions.UseSpice(unit):
            club.use_spice(field, field.unit(unit))
        case "deploy", actions.DeployForMe():
            placing.deploy_passengers(field)
            turns.end_phase(field)
        case phase, _:
            raise IllegalAction(NOT_NOW[phase])
