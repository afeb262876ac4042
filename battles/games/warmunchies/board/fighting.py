"""The controls of shooting and assault."""

from battles.boards.base import Choice
from battles.boards.tabletop.drawing import Reach
from battles.engine.geometry import Disc, inches
from battles.games.warmunchies import actions, previews, targeting
from battles.games.warmunchies.attack import Attack, attack_pool
from battles.games.warmunchies.board.controls import Controls, picked, pools_in_words
from battles.games.warmunchies.damage import odds_of
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.state import Ref, Unit


def fighting(field: Field, pick: str) -> Controls:
    """Some unit is always selected, so that an attack is one tap with its odds in view."""
    army = field.army(field.state.seat)
    firsts = {unit.id: next(targeting.attacks_by(field, unit), None) for unit in army}
    ready = [unit for unit in army if firsts[unit.id]]
    unit = picked(ready, pick) or ready[0]
    first = firsts[unit.id]
    assert first
    controls = Controls(selected=unit.id)
    for each in army:
        if each in ready:
            controls.let_pick(field, each)
        else:
            problem = targeting.attacker_problem(field, each)
            controls.refuse(field, each, problem or "It has no target that it can hurt.")

    ref, verb = first.attacker.ref, "Attack" if first.melee else "Shoot"
    others = ", or tap another of your units" if len(ready) > 1 else ""
    controls.hint = f"Tap a target for {field.section_name(ref)} to {verb.lower()}{others}."
    if base := field.seen_at(unit):
        reach = MELEE if first.melee else previews.shooting_range(field, first)
        controls.reaches.append(Reach("attack", Disc(base.centre, base.radius + reach)))
    for enemy in field.army(1 - unit.seat):
        _offer_attacks(controls, field, ref, enemy, verb)
    controls.choices.sort(key=_mean_damage, reverse=True)

    if len(ready) > 1:
        after = ready[(ready.index(unit) + 1) % len(ready)]
        controls.choices.append(Choice("Next unit", pick=str(after.id)))
    controls.choices.append(Choice("End turn" if first.melee else "End phase", actions.EndPhase()))
    return controls


def _offer_attacks(controls: Controls, field: Field, ref: Ref, enemy: Unit, verb: str) -> None:
    # Sections that are alike are one choice.
    targets = {enemy.sections[target.section]: target for target in reversed(enemy.refs)}.values()
    problems = {target: targeting.fight_problem(field, ref, target) for target in targets}
    choices = [
        attack_choice(
            field,
            targeting.attack_between(field, ref, target, melee=field.state.phase == "assault"),
            f"{verb} {field.section_name(target)}",
            actions.Fight(ref, target),
        )
        for target, problem in problems.items()
        if not problem
    ]
    controls.choices += choices
    if choices:
        controls.taps[enemy.id] = max(choices, key=_mean_damage)
    else:
        controls.refuse(field, enemy, next(iter(problems.values())) or "")


def attack_choice(field: Field, attack: Attack, label: str, action: actions.Action) -> Choice:
    terms = [] if attack.melee else [f"{inches(attack.gap)} away"]
    if attack.cover:
        terms.append("in cover")
    if not attack_pool(attack).dice and (stronger := targeting.boosted(field, attack)):
        attack = stronger
        terms.append("only if boosted")
    detail = ", ".join([*terms, pools_in_words(attack)])
    return Choice(label, action, detail=detail, odds=odds_of(attack))


def _mean_damage(choice: Choice) -> float:
    return choice.odds.damage.mean if choice.odds else 0
