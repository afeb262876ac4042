"""The controls of shooting and assault."""

from battles.boards.base import Choice
from battles.boards.tabletop.drawing import Reach
from battles.boards.warmunchies.controls import Controls, picked, pools_in_words
from battles.engine.geometry import Disc, inches
from battles.games.warmunchies import actions, previews, targeting
from battles.games.warmunchies.attack import Attack, attack_pool
from battles.games.warmunchies.battle import MELEE, Battle
from battles.games.warmunchies.damage import odds_of
from battles.games.warmunchies.state import Ref, Unit


def fighting(battle: Battle, pick: str) -> Controls:
    """Some unit is always selected, so that an attack is one tap with its odds in view."""
    army = battle.army(battle.state.seat)
    firsts = {unit.id: next(targeting.attacks_by(battle, unit), None) for unit in army}
    ready = [unit for unit in army if firsts[unit.id]]
    unit = picked(ready, pick) or ready[0]
    first = firsts[unit.id]
    assert first
    controls = Controls(selected=unit.id)
    for each in army:
        if each in ready:
            controls.let_pick(battle, each)
        else:
            problem = targeting.attacker_problem(battle, each)
            controls.refuse(battle, each, problem or "It has no target that it can hurt.")

    ref, verb = first.attacker.ref, "Attack" if first.melee else "Shoot"
    others = ", or tap another of your units" if len(ready) > 1 else ""
    controls.hint = f"Tap a target for {battle.section_name(ref)} to {verb.lower()}{others}."
    if base := battle.seen_at(unit):
        reach = MELEE if first.melee else previews.shooting_range(battle, first)
        controls.reaches.append(Reach("attack", Disc(base.centre, base.radius + reach)))
    for enemy in battle.army(1 - unit.seat):
        _offer_attacks(controls, battle, ref, enemy, verb)
    controls.choices.sort(key=_promise, reverse=True)

    if len(ready) > 1:
        after = ready[(ready.index(unit) + 1) % len(ready)]
        controls.choices.append(Choice("Next unit", pick=str(after.id)))
    controls.choices.append(Choice("End turn" if first.melee else "End phase", actions.EndPhase()))
    return controls


def _offer_attacks(controls: Controls, battle: Battle, ref: Ref, enemy: Unit, verb: str) -> None:
    # Sections that are alike are one choice.
    targets = {enemy.sections[target.section]: target for target in reversed(enemy.refs)}.values()
    problems = {target: targeting.fight_problem(battle, ref, target) for target in targets}
    choices = [
        attack_choice(
            battle,
            targeting.attack_between(battle, ref, target, melee=battle.state.phase == "assault"),
            f"{verb} {battle.section_name(target)}",
            actions.Fight(ref, target),
        )
        for target, problem in problems.items()
        if not problem
    ]
    controls.choices += choices
    if choices:
        controls.taps[enemy.id] = max(choices, key=_promise)
    else:
        controls.refuse(battle, enemy, next(iter(problems.values())) or "")


def attack_choice(battle: Battle, attack: Attack, label: str, action: actions.Action) -> Choice:
    terms = [] if attack.melee else [f"{inches(attack.gap)} away"]
    if attack.cover:
        terms.append("in cover")
    if not attack_pool(attack).dice and (stronger := targeting.boosted(battle, attack)):
        attack = stronger
        terms.append("only if boosted")
    detail = ", ".join([*terms, pools_in_words(attack)])
    return Choice(label, action, detail=detail, odds=odds_of(attack))


def _promise(choice: Choice) -> float:
    return choice.odds.damage.mean if choice.odds else 0
