"""Weighs every move and attack by its odds, and by what the enemy can do in reply."""

from itertools import islice
from operator import itemgetter
from random import Random

from battles.engine.battlefield.table import ZONE_DEPTH
from battles.engine.geometry import Point
from battles.games.warmunchies import actions, movement, placing, targeting
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.battle import Battle
from battles.games.warmunchies.bots.ferrying import ferry
from battles.games.warmunchies.bots.forecast import exchange, forecast, gain, one_die
from battles.games.warmunchies.bots.positioning import Outlook
from battles.games.warmunchies.game import Warmunchies
from battles.games.warmunchies.special import RULES
from battles.games.warmunchies.state import Landing, Offer, Stand, State, Strike

_MOST_ATTACKS = 150  # These bound the work of one decision, however big the armies.
_MOST_LANDINGS = 40
_MOST_UNITS = 8


def hard_bot(game: Warmunchies, state: State, rng: Random) -> Action:
    battle = game.view(state)
    match state.pending[-1] if state.pending else state.phase:
        case Offer() as offer:
            return actions.Answer(_accepts(battle, offer))
        case Stand() as stand:
            return _stand(battle, stand)
        case Landing() as landing:
            return _land(battle, landing)
        case "move":
            return ferry(battle) or _move(battle)
        case "deploy":
            return _deploy(battle)
    return _fight(battle)


def _deploy(battle: Battle) -> Action:
    """Shoulder to shoulder on one flank, so that the enemy's line arrives piece by piece."""
    seat, table = battle.state.seat, battle.state.table
    waiting = [unit for unit in placing.deployable(battle, seat) if not unit.base]
    if waiting:
        unit = max(waiting, key=lambda unit: unit.dice)
        anchor = Point(table.width // 10, table.from_edge(seat, ZONE_DEPTH))
        if spot := placing.spot_in_zone(battle, unit, anchor):
            return actions.Place(unit.id, spot)
    return actions.EndPhase()


def _move(battle: Battle) -> Action:
    """The strongest first, so that the weak can join the fights that they start."""
    movers = sorted(movement.movers(battle), key=lambda unit: -unit.dice)
    outlook = None
    for unit in movers[:_MOST_UNITS]:
        if not outlook or not outlook.covers(unit):
            outlook = Outlook(battle, movement.base_of(unit).centre, unit)
        if move := outlook.best_move(unit):
            return move
    return actions.EndPhase()


def _fight(battle: Battle) -> Action:
    worths = []
    for attack in islice(targeting.attacks(battle), _MOST_ATTACKS):
        judge = exchange if attack.melee else gain
        stronger = targeting.boosted(battle, attack)
        worth = (
            max(judge(attack), judge(stronger) - one_die(attack.attacker))
            if stronger
            else judge(attack)
        )
        worths.append((worth, actions.Fight(attack.attacker.ref, attack.defender.ref)))
    worth, best = max(worths, key=itemgetter(0))
    return best if worth > 0 else actions.EndPhase()


def _accepts(battle: Battle, offer: Offer) -> bool:
    unit = battle.units[offer.to.unit]
    match RULES.decisions[offer.rule].moment, battle.state.pending[-2:]:
        case "attack", (Strike() as strike, _):
            plain = targeting.attack_of(battle, strike)
            stronger = targeting.boosted(battle, plain) or plain
            return gain(stronger) - gain(plain) > one_die(plain.attacker)
        case "damaged", _:  # Splitting heals, but small models have little range.
            model = unit.sections[offer.to.section][0]
            engaged = bool(unit.base and battle.near_enemy(unit.seat, unit.base))
            return engaged or 4 * model.dice <= 3 * model.full
    return True


def _stand(battle: Battle, stand: Stand) -> Action:
    """Flee a fight in which staying would cost more than the parting attack."""
    theirs = targeting.attack_between(battle, stand.attacker, stand.target, melee=True)
    ours = targeting.attack_between(battle, stand.target, stand.attacker, melee=True)
    staying = gain(ours) + max(0, exchange(ours)) - max(0, exchange(theirs))
    swipe = forecast(theirs)
    if swipe.kill_chance < 0.5 and staying < -swipe.worth:
        return actions.Flee(stand.escape)
    return actions.StrikeBack()


def _land(battle: Battle, landing: Landing) -> Action:
    unit = battle.units[landing.unit]
    spots = list(islice(placing.landing_spots(battle, unit), _MOST_LANDINGS))
    outlook = Outlook(battle, spots[0], unit)
    best = max(spots, key=lambda spot: outlook.worth(unit, spot, "free"))
    return actions.Place(unit.id, best)
