"""Weighs every move and attack by its odds, and by what the enemy can do in reply."""

from itertools import islice
from operator import itemgetter
from random import Random

from battles.engine.battlefield.errands import prize
from battles.engine.battlefield.table import ZONE_DEPTH
from battles.engine.geometry import Point
from battles.games.warmunchies import actions, movement, placing, targeting
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.bots.carriers import use_carriers
from battles.games.warmunchies.bots.forecast import exchange, forecast, gain, one_die
from battles.games.warmunchies.bots.missions import errands_of, pick_spice, spice_or_fight
from battles.games.warmunchies.bots.positioning import Outlook
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.game import Warmunchies
from battles.games.warmunchies.special import RULES
from battles.games.warmunchies.state import (
    FleeQuestion,
    LandingQuestion,
    RuleQuestion,
    State,
    Strike,
)

_MOST_ATTACKS = 150  # These bound the work of one decision, however big the armies.
_MOST_LANDINGS = 40
_MOST_UNITS = 8


def hard_bot(game: Warmunchies, state: State, rng: Random) -> Action:
    field = game.view(state)
    match state.pending[-1] if state.pending else state.phase:
        case RuleQuestion() as question:
            return actions.Answer(_accepts(field, question))
        case FleeQuestion() as stand:
            return _stand(field, stand)
        case LandingQuestion() as landing:
            return _land(field, landing)
        case "move":
            return (None if state.objectives.sites else use_carriers(field)) or _move(field)
        case "deploy":
            return pick_spice(field, rng) or _deploy(field)
    return _fight(field)


def _deploy(field: Field) -> Action:
    """Shoulder to shoulder on one flank, so that the enemy's line arrives piece by piece."""
    seat, table = field.state.seat, field.state.table
    waiting = [unit for unit in placing.deployable(field, seat) if not unit.base]
    if waiting and not field.state.objectives.sites:  # Sites are better reached from a line.
        unit = max(waiting, key=lambda unit: unit.dice)
        anchor = Point(table.width // 10, table.from_edge(seat, ZONE_DEPTH))
        if spot := placing.spot_in_zone(field, unit, anchor):
            return actions.Place(unit.id, spot)
    return actions.EndPhase()


def _move(field: Field) -> Action:
    """The strongest first, so that the weak can join the fights that they start."""
    movers = sorted(movement.movers(field), key=lambda unit: -unit.dice)
    outlook, errands = None, errands_of(field)
    for unit in movers if errands else movers[:_MOST_UNITS]:
        if not outlook or not outlook.covers(unit):
            outlook = Outlook(field, movement.base_of(unit).centre, unit)
        if move := outlook.best_move(unit, errands.get(unit.id)):
            return move
    return actions.EndPhase()


def _fight(field: Field) -> Action:
    worths = []
    for attack in islice(targeting.attacks(field), _MOST_ATTACKS):
        judge = exchange if attack.melee else gain
        stronger = targeting.boosted(field, attack)
        worth = (
            max(judge(attack), judge(stronger) - one_die(attack.attacker))
            if stronger
            else judge(attack)
        )
        if extra := prize(field.state.objectives, attack.defender.unit.id) - 1:
            worth += extra * forecast(attack).worth
        worths.append((worth, attack))
    worth, best = max(worths, key=itemgetter(0))
    return spice_or_fight(field, best) if worth > 0 else actions.EndPhase()


def _accepts(field: Field, question: RuleQuestion) -> bool:
    unit = field.units[question.to.unit]
    match RULES.decisions[question.rule].moment, field.state.pending[-2:]:
        case "attack", (Strike() as strike, _):
            plain = targeting.attack_of(field, strike)
            stronger = targeting.boosted(field, plain) or plain
            return gain(stronger) - gain(plain) > one_die(plain.attacker)
        case "damaged", _:  # Splitting heals, but small models have little range.
            model = unit.sections[question.to.section][0]
            engaged = bool(unit.base and field.near_enemy(unit.seat, unit.base))
            return engaged or 4 * model.dice <= 3 * model.full
    return True


def _stand(field: Field, stand: FleeQuestion) -> Action:
    """Flee a fight in which staying would cost more than the parting attack."""
    theirs = targeting.attack_between(field, stand.attacker, stand.target, melee=True)
    ours = targeting.attack_between(field, stand.target, stand.attacker, melee=True)
    riposte = 0 if ours.attacker.unit.struck_back else gain(ours)
    staying = riposte + max(0, exchange(ours)) - max(0, exchange(theirs))
    swipe = forecast(theirs)
    if field.state.objectives.sites:  # To flee is to give up a site, or a sprinkle.
        return actions.StrikeBack()
    if swipe.kill_chance < 0.5 and staying < -swipe.worth:
        return actions.Flee(stand.escape)
    return actions.StrikeBack()


def _land(field: Field, landing: LandingQuestion) -> Action:
    unit = field.units[landing.unit]
    spots = list(islice(placing.landing_spots(field, unit), _MOST_LANDINGS))
    outlook = Outlook(field, spots[0], unit)
    best = max(spots, key=lambda spot: outlook.worth(unit, spot, "free"))
    return actions.Place(unit.id, best)
