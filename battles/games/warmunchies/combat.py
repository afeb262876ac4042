"""Rolling an attack, and all that follows from it."""

from functools import partial

from msgspec.structs import replace

from armybuilder.rules.rulesets.warmunchies.pools import Tally
from armybuilder.rules.wording import dice
from battles.engine.battlefield.spices import SPICES
from battles.engine.contract import IllegalAction
from battles.engine.events import Luck, Manner, Mark
from battles.engine.geometry import Point
from battles.games.warmunchies import club, movement, targeting
from battles.games.warmunchies.attack import (
    Attack,
    attack_pool,
    cover_ignored_by,
    defence_pool,
)
from battles.games.warmunchies.casualties import inflict
from battles.games.warmunchies.damage import Adjustments, adjustments, damage_odds, overkill
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.pairing import pair_off
from battles.games.warmunchies.state import (
    AfterAssault,
    FleeQuestion,
    Hit,
    Ref,
    Retreat,
    RuleQuestion,
    Strike,
    dice_in,
)

SHOT, STRUCK_BACK, SWIPED = "shot", "struck back at", "took a last swipe at fleeing"
MANNERS: dict[str, Manner] = {SHOT: "shot", STRUCK_BACK: "reply", SWIPED: "parting"}


def fight(field: Field, attacker: Ref, target: Ref, *, boosted: bool = False) -> None:
    unit = field.own_unit(attacker.unit)
    field.unit(target.unit)
    if problem := targeting.fight_problem(field, attacker, target):
        raise IllegalAction(problem)
    if boosted:
        if not (question := field.question("attack", attacker)):
            raise IllegalAction(f"{field.name(unit)} has no rule to boost this attack with.")
        field.muster.registry[question.rule].accept(field, attacker)
    unit.attacked += (attacker.section,)
    if field.state.phase == "assault":
        field.then(AfterAssault(attacker, target))
        _declare(field, Strike(attacker, target, melee=True))
    else:
        _declare(field, Strike(attacker, target, melee=False, verb=SHOT))


def after_assault(field: Field, step: AfterAssault) -> None:
    """Ask a surviving target what it does, unless it can only strike back."""
    if not (_lives(field, step.attacker) and _lives(field, step.target)):
        return
    unit = field.units[step.target.unit]
    if rule := movement.flight_stopper(field, unit):
        field.cite(rule, unit, f"{field.name(unit)} got stuck, and cannot flee.")
    elif escape := field.ground.escape(field, unit):
        field.then(FleeQuestion(step.attacker, step.target, escape, step.damage))
        return
    strike_back(field, step)


def strike_back(field: Field, assault: FleeQuestion | AfterAssault) -> None:
    unit = field.units[assault.target.unit]
    if unit.struck_back:
        text = f"Parry: {field.name(unit)} had already struck back this turn."
        field.say(unit, text, rule="parry", rule_name="Parry")
        return
    unit.struck_back = field.muster.parry
    _declare(field, Strike(assault.target, assault.attacker, melee=True, verb=STRUCK_BACK))


def flee(field: Field, assault: FleeQuestion, to: Point) -> None:
    unit = field.units[assault.target.unit]
    if problem := field.ground.flight_problem(field, unit, to):
        raise IllegalAction(problem)
    field.say(unit, f"{field.name(unit)} chose to flee, and so is attacked once more.")
    club.drop_sprinkle(field, unit, movement.base_of(unit).centre)
    field.then(Retreat(unit.id, to))
    _declare(field, Strike(assault.attacker, assault.target, melee=True, verb=SWIPED))


def _declare(field: Field, strike: Strike) -> None:
    field.then(strike)
    if question := field.question("attack", strike.attacker):
        field.then(question)


def _lives(field: Field, ref: Ref) -> bool:
    return bool(field.units[ref.unit].sections[ref.section])


def strike(field: Field, step: Strike) -> None:
    if step.rule and not _lives(field, step.target):  # It falls on whatever is left.
        left = field.units[step.target.unit].refs
        if not left:
            return
        step = Strike(step.attacker, left[0], step.melee, step.verb, step.rule)
    attack = targeting.attack_of(field, step)
    if (hits := roll(field, attack, step.verb)) is None:
        return
    adjusted = adjustments(attack)
    if damage := adjusted.damage(hits):
        cause = blow_in_words(field, step.attacker, step.target, damage)
        question = field.question("hit", step.target, f"{cause} ")
        if question and _could_survive(field, question, attack, hits):
            field.then(question, Hit(step, hits))
            return
    deal(field, attack, hits, adjusted)


def blow_in_words(field: Field, attacker: Ref, target: Ref, damage: int | None) -> str:
    """What led to a question."""
    ours, theirs = field.section_name(attacker), field.section_name(target)
    if damage:
        return f"{ours} hit {theirs} for {damage}."
    return f"{ours} attacked {theirs}{'' if damage is None else ', and did no damage'}."


def _could_survive(field: Field, question: RuleQuestion, attack: Attack, hits: int) -> bool:
    """Whether saying yes leaves anything of the target. If not, nobody is asked."""
    softened = attack._replace(
        defender=targeting.fighter(field.after_accepting(question), question.to)
    )
    return adjustments(softened).damage(hits) < dice_in(attack.defender.models)


def hit(field: Field, step: Hit) -> None:
    attack = targeting.attack_of(field, step.strike)
    deal(field, attack, step.hits, adjustments(attack))


def roll(field: Field, attack: Attack, verb: str) -> int | None:
    """The pairs that the attacker wins, plus overkill. None if it has no dice to attack with."""
    seat = 1 - attack.defender.unit.seat
    name = field.section_name(attack.attacker.ref)
    target = field.section_name(attack.defender.ref)
    ours = attack_pool(attack)
    if not ours.dice:
        field.say(attack.attacker.unit, f"{name} had no dice to attack with.")
        return None
    theirs = defence_pool(attack)

    pairs, pools = pair_off(field.dice, name, ours, target, theirs)
    extra = overkill(ours.dice, theirs.dice)
    hits, luck = pairs + extra, None
    if field.track_luck:
        adjusted = adjustments(attack)
        expected = damage_odds(ours, theirs, adjusted, exact=False).mean
        luck = Luck(seat, expected, adjusted.damage(hits))

    text = f"{name} {verb} {target}: {_result(pairs, extra)}."
    here, there = field.seen_at(attack.attacker.unit), field.seen_at(attack.defender.unit)
    report = partial(field.cite, attack.burst) if attack.burst else field.say
    report(
        attack.attacker.unit,
        text,
        kind="attack",
        manner=MANNERS.get(verb, ""),
        target=attack.defender.unit.piece,
        amount=hits,
        pools=pools,
        paired=bool(pools),
        luck=luck,
        mark=Mark("attack", here.centre, there.centre) if here and there else None,
    )
    # Players who give just the damage are taken to have used every reroll.
    rerolled = [len(pool.rerolled) for pool in pools] or [ours.reroll_count, theirs.reroll_count]
    _cite_rerolls(field, attack.attacker.ref, ours, rerolled[0], logged=bool(pools))
    _cite_rerolls(field, attack.defender.ref, theirs, rerolled[1], logged=bool(pools))
    if attack.cover and (rule := cover_ignored_by(field.rules(attack.attacker.unit))):
        field.cite(rule, attack.attacker.unit, f"{name} ignored the cover.")
    return hits


def _result(pairs: int, extra: int) -> str:
    hits = "no hits" if not pairs else "1 hit" if pairs == 1 else f"{pairs} hits"
    return f"{hits}, and {extra} overkill from spare dice" if extra else hits


def _cite_rerolls(field: Field, ref: Ref, tally: Tally, rerolled: int, *, logged: bool) -> None:
    if not rerolled:
        return
    unit = field.units[ref.unit]
    granted = [(field.muster.registry[entry.id], count) for entry, count in tally.rerolls.items()]
    for rule, allowed in sorted(granted, key=lambda grant: grant[0].once_a_turn):
        if used := min(allowed, rerolled):
            rerolled -= used
            if logged:
                text = f"{field.section_name(ref)} rerolled {dice(used)}."
                field.cite(rule, unit, text, amount=used)
            if rule.once_a_turn:
                unit.note(rule.id, field.state.turn)


def deal(field: Field, attack: Attack, hits: int, adjusted: Adjustments) -> None:
    """Turn hits into damage, naming each rule that changes it, and inflict it."""
    defender = attack.defender
    damage = adjusted.damage(hits)
    _note_for_the_flee_question(field, attack, damage)
    if hits:
        _cite_adjustments(field, attack, hits, adjusted)
    for rule in defender.front_rules:
        rule.was_attacked(field, attack, damage)
    if damage:
        inflict(field, defender.ref, damage, attack.attacker.unit, in_melee=attack.melee)


def _note_for_the_flee_question(field: Field, attack: Attack, damage: int) -> None:
    assault = AfterAssault(attack.attacker.ref, attack.defender.ref)
    field.state.pending = tuple(
        replace(assault, damage=damage) if step == assault else step for step in field.state.pending
    )


def _cite_adjustments(field: Field, attack: Attack, hits: int, adjusted: Adjustments) -> None:
    unit = attack.defender.unit
    for rule, amount in adjusted.added:
        hits += amount
        field.cite(rule, attack.attacker.unit, f"{amount} more damage.", amount=amount)
    for rule, amount in adjusted.ignored:
        if ignored := min(amount, hits):
            hits -= ignored
            text = f"{field.name(unit)} ignored {ignored} damage."
            field.cite(rule, unit, text, kind="save", amount=ignored)
            if rule.once_a_turn:
                unit.note(rule.id, attack.turn)
    for rule in adjusted.frailties if hits else ():
        field.cite(rule, unit, f"{field.name(unit)} took {adjusted.factor} times the damage.")
    for spice in [SPICES[id] for id in unit.spices if hits and SPICES[id].damage != 1]:
        taken = f"{adjusted.factor} times the" if adjusted.factor else "no"
        text = f"{spice.name}: {field.name(unit)} took {taken} damage."
        field.say(unit, text, rule=spice.id, rule_name=spice.name)
