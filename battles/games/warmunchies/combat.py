"""Rolling an attack, and all that follows from it."""

from operator import gt

from armybuilder.rules.pools import Tally
from battles.engine.contract import IllegalAction
from battles.engine.dice import Dice
from battles.engine.events import Luck, Mark, Pool
from battles.engine.geometry import Point, inches
from battles.engine.odds.paired import WORST_KEPT
from battles.games.warmunchies import movement, targeting
from battles.games.warmunchies.attack import Attack, attack_pool, defence_pool, modifiers, piercing
from battles.games.warmunchies.battle import Battle
from battles.games.warmunchies.casualties import inflict
from battles.games.warmunchies.damage import Adjustments, adjustments, odds_of, overkill
from battles.games.warmunchies.state import (
    Aftermath,
    Hit,
    Offer,
    Ref,
    Retreat,
    Stand,
    Strike,
    dice_in,
)


def fight(battle: Battle, attacker: Ref, target: Ref) -> None:
    unit = battle.own_unit(attacker.unit)
    battle.unit(target.unit)
    if problem := targeting.fight_problem(battle, attacker, target):
        raise IllegalAction(problem)
    unit.attacked += (attacker.section,)
    if battle.state.phase == "assault":
        battle.then(Aftermath(attacker, target))
        _declare(battle, Strike(attacker, target, melee=True))
    else:
        _declare(battle, Strike(attacker, target, melee=False, verb="shoots"))


def aftermath(battle: Battle, step: Aftermath) -> None:
    """Ask a surviving target what it does, unless it can only strike back."""
    if not (_lives(battle, step.attacker) and _lives(battle, step.target)):
        return
    unit = battle.units[step.target.unit]
    if rule := movement.flight_stopper(battle, unit):
        battle.cite(rule, f"{battle.name(unit)} is stuck and cannot flee.", unit.seat)
    elif escape := next(movement.escapes(battle, unit), None):
        battle.then(Stand(step.attacker, step.target, escape))
        return
    strike_back(battle, step)


def strike_back(battle: Battle, assault: Stand | Aftermath) -> None:
    _declare(battle, Strike(assault.target, assault.attacker, melee=True, verb="strikes back at"))


def flee(battle: Battle, stand: Stand, to: Point) -> None:
    unit = battle.units[stand.target.unit]
    if problem := movement.flight_problem(battle, unit, to):
        raise IllegalAction(problem)
    battle.say(f"{battle.name(unit)} turns to flee.", unit.seat)
    battle.then(Retreat(unit.id, to))
    _declare(battle, Strike(stand.attacker, stand.target, True, "takes a parting swipe at"))


def _declare(battle: Battle, strike: Strike) -> None:
    battle.then(strike)
    if offer := battle.offer("attack", strike.attacker):
        battle.then(offer)


def _lives(battle: Battle, ref: Ref) -> bool:
    return bool(battle.units[ref.unit].sections[ref.section])


def strike(battle: Battle, step: Strike) -> None:
    if step.rule and not _lives(battle, step.target):  # It falls on whatever is left.
        left = battle.units[step.target.unit].refs
        if not left:
            return
        step = Strike(step.attacker, left[0], step.melee, step.verb, step.rule)
    attack = targeting.attack_of(battle, step)
    if (hits := roll(battle, attack, step.verb)) is None:
        return
    adjusted = adjustments(attack)
    if damage := adjusted.damage(hits):
        preamble = f"{battle.section_name(step.target)} is hit for {damage}. "
        offer = battle.offer("hit", step.target, preamble)
        if offer and _could_survive(battle, offer, attack, hits):
            battle.then(offer, Hit(step, hits))
            return
    deal(battle, attack, hits, adjusted)


def _could_survive(battle: Battle, offer: Offer, attack: Attack, hits: int) -> bool:
    """Whether taking up the offer leaves anything of the target. If not, nobody is asked."""
    softened = attack._replace(defender=targeting.fighter(battle.having(offer), offer.to))
    return adjustments(softened).damage(hits) < dice_in(attack.defender.models)


def hit(battle: Battle, step: Hit) -> None:
    attack = targeting.attack_of(battle, step.strike)
    deal(battle, attack, step.hits, adjustments(attack))


def roll(battle: Battle, attack: Attack, verb: str) -> int | None:
    """The pairs that the attacker wins, plus overkill. None if it has no dice to attack with."""
    seat = 1 - attack.defender.unit.seat
    name = battle.section_name(attack.attacker.ref)
    target = battle.section_name(attack.defender.ref)
    ours = attack_pool(attack)
    if not ours.dice:
        battle.say(f"{name} has no dice to attack with.", seat)
        return None
    theirs = defence_pool(attack)
    expected = odds_of(attack).damage.mean if battle.track_luck else None

    # Both pools are on the table before either side picks dice up again.
    faces, against = battle.dice.pool(ours.dice), battle.dice.pool(theirs.dice)
    rerolled = _reroll(faces, ours.reroll_count, battle.dice)
    rerolled_against = _reroll(against, theirs.reroll_count, battle.dice)
    won = tuple([i for i, beats in enumerate(map(gt, faces, against)) if beats])
    extra = overkill(ours.dice, theirs.dice)
    hits = len(won) + extra

    text = f"{name} {verb} {target}{_terms(attack)}: {_result(len(won), extra)}."
    here, there = battle.seen_at(attack.attacker.unit), battle.seen_at(attack.defender.unit)
    battle.say(
        f"{attack.burst.name}: {text}" if attack.burst else text,
        seat,
        rule=attack.burst.id if attack.burst else "",
        pools=(
            Pool(name, tuple(faces), 6, modifiers(ours), won, rerolled),
            Pool(target, tuple(against), 6, modifiers(theirs), (), rerolled_against),
        ),
        paired=True,
        luck=None if expected is None else Luck(seat, expected, adjustments(attack).damage(hits)),
        mark=Mark("attack", here.centre, there.centre) if here and there else None,
    )
    _cite_rerolls(battle, attack.attacker.ref, ours, len(rerolled))
    _cite_rerolls(battle, attack.defender.ref, theirs, len(rerolled_against))
    if attack.cover and (rule := piercing(battle.rules(attack.attacker.unit))):
        battle.cite(rule, f"{name} ignores the cover.", seat)
    return hits


def _reroll(faces: list[int], rerolls: int, dice: Dice) -> tuple[int, ...]:
    """Leaves the faces sorted, highest first. Returns those that were picked up."""
    faces.sort(reverse=True)
    if not rerolls:
        return ()
    low = tuple([face for face in faces[-rerolls:] if face < WORST_KEPT])
    faces[len(faces) - len(low) :] = dice.pool(len(low))
    faces.sort(reverse=True)
    return low


def _terms(attack: Attack) -> str:
    if attack.melee or attack.burst:
        return ""
    return f" at {inches(attack.gap)}{', in cover' if attack.cover else ''}"


def _result(pairs: int, extra: int) -> str:
    hits = "no hits" if not pairs else "1 hit" if pairs == 1 else f"{pairs} hits"
    return f"{hits} and {extra} overkill" if extra else hits


def _cite_rerolls(battle: Battle, ref: Ref, tally: Tally, rerolled: int) -> None:
    if not rerolled:
        return
    unit = battle.units[ref.unit]
    granted = [(battle.muster.registry[entry.id], count) for entry, count in tally.rerolls.items()]
    for rule, allowed in sorted(granted, key=lambda grant: grant[0].once_a_turn):
        if used := min(allowed, rerolled):
            rerolled -= used
            dice = "1 die" if used == 1 else f"{used} dice"
            battle.cite(rule, f"{battle.section_name(ref)} rerolls {dice}.", unit.seat)
            if rule.once_a_turn:
                unit.note(rule.id, battle.state.turn)


def deal(battle: Battle, attack: Attack, hits: int, adjusted: Adjustments) -> None:
    """Turn hits into damage, naming each rule that changes it, and inflict it."""
    defender = attack.defender
    damage = adjusted.damage(hits)
    if hits:
        _cite_adjustments(battle, attack, hits, adjusted)
    for rule in defender.front_rules:
        rule.was_attacked(battle, attack, damage)
    if damage:
        inflict(battle, defender.ref, damage, attack.attacker.unit, in_melee=attack.melee)


def _cite_adjustments(battle: Battle, attack: Attack, hits: int, adjusted: Adjustments) -> None:
    unit = attack.defender.unit
    for rule, amount in adjusted.added:
        hits += amount
        battle.cite(rule, f"the attack does {amount} more damage.", 1 - unit.seat)
    for rule, amount in adjusted.ignored:
        if ignored := min(amount, hits):
            hits -= ignored
            battle.cite(rule, f"{battle.name(unit)} ignores {ignored} damage.", unit.seat)
            if rule.once_a_turn:
                unit.note(rule.id, attack.turn)
    for rule in adjusted.frailties if hits else ():
        battle.cite(rule, f"the damage is multiplied by {adjusted.factor} in all.", unit.seat)
