"""The controls of shooting and assault."""

from armybuilder.rules.wording import listed
from battles.engine.battlefield.forecasts import appeal
from battles.engine.controls import Choice, Selection
from battles.engine.geometry import inches
from battles.engine.scenes import Area, Circle
from battles.games.warmunchies import actions, previews, targeting
from battles.games.warmunchies.attack import Attack, attack_pool
from battles.games.warmunchies.board.controls import (
    chances,
    is_held,
    let_pick,
    let_target,
    picked,
    pools_in_words,
    refuse,
)
from battles.games.warmunchies.damage import odds_of
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.special import RULES
from battles.games.warmunchies.state import Ref, Unit

MOST_NAMED = 2


def fighting(field: Field, pick: str, *, exact: bool) -> Selection:
    """Some unit is always selected, so that an attack is one tap with its odds in view."""
    army = field.army(field.state.seat)
    firsts = {unit.id: next(targeting.attacks_by(field, unit), None) for unit in army}
    ready = [unit for unit in army if firsts[unit.id]]
    # One that has just charged is the one that the player has in mind.
    unit = picked(ready, pick) or min(ready, key=lambda each: each.stance != "charged")
    first = firsts[unit.id]
    assert first
    selection = Selection(selected=unit.piece)
    for each in army:
        if not firsts[each.id]:
            problem = targeting.attacker_problem(field, each)
            refuse(selection, field, each, problem or "It has no target that it can hurt.")
        elif each is not unit:
            let_pick(selection, field, each)

    ref, lead = first.attacker.ref, _lead(field, ready, unit, is_melee=first.melee)
    others = ", or pick another unit" if len(ready) > 1 else ""
    selection.hint = f"{lead} Tap a target for {field.section_name(ref)}{others}."
    if base := field.seen_at(unit):
        reach = MELEE if first.melee else previews.shooting_range(field, first)
        name = "Reach. Units in a close fight cannot move or shoot" if first.melee else "Range"
        selection.areas.append(Area("attack", Circle(base.centre, base.radius + reach), name=name))
    _offer_attacks(selection, field, ref, exact=exact)

    if len(ready) > 1:
        after = ready[(ready.index(unit) + 1) % len(ready)]
        selection.choices.append(Choice("Next unit", pick=after.piece))
    ending = "End turn" if first.melee else "Done shooting"
    selection.choices.append(Choice(ending, actions.EndPhase()))
    return selection


def _lead(field: Field, ready: list[Unit], unit: Unit, *, is_melee: bool) -> str:
    """What time it is, and why some units have no part in it."""
    army = field.army(field.state.seat)
    if all(is_held(field, each) and not each.attacked for each in army):
        return "You cannot move or shoot in a close fight."
    if is_melee and unit.stance == "charged":
        return "Now the charge lands, and its target may strike back."
    if is_melee:
        return "Time for close fights, where a target may strike back."
    ran = [field.name(each) for each in army if each.stance == "ran"]
    who = listed(ran) if 0 < len(ran) <= MOST_NAMED else f"{len(ran)} units"
    lead = f"Time to shoot. {who} ran, and so cannot." if ran else "Time to shoot."
    idle = [
        each for each in army if each not in ready and each.stance != "ran" and not each.attacked
    ]
    return f"{lead} {field.name(idle[0])} has no shot." if len(idle) == 1 else lead


def _offer_attacks(selection: Selection, field: Field, ref: Ref, *, exact: bool) -> None:
    attacks: list[Attack] = []
    for enemy in field.army(1 - field.state.seat):
        open_to = _attacks_on(field, ref, enemy)
        if isinstance(open_to, str):
            refuse(selection, field, enemy, open_to)
        else:
            attacks += open_to
    # Ranked by the quick odds either way, so that no button moves when the exact ones arrive.
    attacks.sort(key=lambda attack: appeal(odds_of(attack, exact=False)), reverse=True)
    for rank, attack in enumerate(attacks):
        choice, enemy = _attack_choice(field, attack, exact=exact), attack.defender.unit
        choice.primary = rank == 0
        # A phone has room for the best alone, and the rest are taps on the table. But a tap on a
        # superheavy is for its best section, so the other sections need buttons.
        if choice.primary or enemy.piece in selection.taps:
            selection.choices.append(choice)
        if enemy.piece not in selection.taps:
            let_target(selection, enemy, choice)


def _attacks_on(field: Field, ref: Ref, enemy: Unit) -> list[Attack] | str:
    """An attack on each different section of the enemy, or why there is none."""
    targets = {enemy.sections[target.section]: target for target in reversed(enemy.refs)}.values()
    problems = {target: targeting.fight_problem(field, ref, target) for target in targets}
    melee = field.state.phase == "assault"
    attacks = [
        targeting.attack_between(field, ref, target, melee=melee)
        for target, problem in problems.items()
        if not problem
    ]
    return attacks or next(iter(problems.values())) or ""


def _attack_choice(field: Field, attack: Attack, *, exact: bool) -> Choice:
    ours, theirs = attack.attacker.ref, attack.defender.ref
    label = f"{'Attack' if attack.melee else 'Shoot'} {field.section_name(theirs)}"
    terms = [] if attack.melee else [f"{inches(attack.gap)} away"]
    if attack.cover:
        terms.append("in cover")
    action: actions.Action = actions.Fight(ours, theirs)
    price = ""
    if not attack_pool(attack).dice and (question := field.question("attack", ours)):
        # Unboosted it would roll nothing, so it is offered with the boost already taken.
        action, attack = (
            actions.BoostedFight(ours, theirs),
            targeting.boosted(field, attack) or attack,
        )
        price = f". Needs {RULES[question.rule].name}. {RULES.decisions[question.rule].yes.effect}"
    detail = ", ".join([*terms, pools_in_words(attack)]) + price
    return Choice(label, action, detail=detail, odds=chances(attack, exact=exact))
