"""The controls of a real table. They offer whatever the rules allow, if the distances do."""

from battles.engine.controls import Choice, Selection
from battles.engine.geometry import inches
from battles.games.warmunchies import actions, carrying, movement, previews, targeting
from battles.games.warmunchies.board import questions
from battles.games.warmunchies.board.controls import BACK, let_pick, let_target, picked, refuse
from battles.games.warmunchies.board.selecting import before_deploying, with_spice
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.real import choices
from battles.games.warmunchies.real.state import GetOut, Land, Movement, RunAway, RunOn, Walk
from battles.games.warmunchies.special import RULES
from battles.games.warmunchies.state import FleeQuestion, LandingQuestion, RuleQuestion, Unit


def selection_of(field: Field, pick: str) -> Selection:
    state = field.state
    match state.pending[-1] if state.pending else state.phase:
        case RuleQuestion() as question:
            return questions.replies_to(field, question)
        case FleeQuestion() as question:
            return _fleeing(field, question)
        case LandingQuestion(unit):
            landed = Choice("It has landed", Land(), primary=True)
            return Selection(choices=[landed], selected=field.units[unit].piece)
        case "deploy":
            ready = Choice("Ready", actions.EndPhase(), primary=True)
            return before_deploying(field) or Selection(choices=[ready])
    phase = _moving if state.phase == "move" else _fighting
    return with_spice(field, pick, lambda: phase(field, pick))


def _fleeing(field: Field, question: FleeQuestion) -> Selection:
    unit, attacker = field.units[question.target.unit], field.units[question.attacker.unit]
    stay = Choice("Stay" if unit.struck_back else "Strike back", actions.StrikeBack(), primary=True)
    risk = f"One more attack on it, then up to {inches(movement.FLIGHT)}"
    answers = [
        stay,
        Choice("Flee", RunAway(), detail=risk),
        Choice("Always strike back", stay.action, order="never"),
        Choice("Always flee", RunAway(), order="always"),
    ]
    return Selection(choices=answers, selected=unit.piece, looks={attacker.piece: "target"})


def _moving(field: Field, pick: str) -> Selection:
    army = field.army(field.state.seat)
    moves = {unit.id: list(choices.moves_of(field, unit)) for unit in army}
    unit = picked([each for each in army if moves[each.id]], pick)
    selection = Selection(selected=unit.piece if unit else "")
    for each in army:
        if moves[each.id]:
            let_pick(selection, field, each)
        else:
            refuse(selection, field, each, movement.mover_problem(field, each) or "")
    if not unit:
        selection.hint = (
            f"Move any units up to {inches(movement.WALK)}, and stay {inches(MELEE)} from enemies. "
            "To run or charge, tap the unit."
        )
        selection.choices = [Choice("Done moving", actions.EndPhase(), primary=True)]
        return selection
    selection.hint = f"What does {field.name(unit)} do?"
    selection.looks = {}
    for move in moves[unit.id]:
        if isinstance(move, actions.Charge):
            enemy, reach = field.units[move.target], inches(movement.CHARGE)
            let_target(selection, enemy, Choice(f"Charge {field.name(enemy)}", move))
            selection.hint = f"{field.name(unit)} can charge an enemy within {reach}. Tap one."
        else:
            selection.choices.append(_move_choice(field, unit, move))
    selection.choices.append(BACK)
    return selection


def _move_choice(field: Field, unit: Unit, move: Movement) -> Choice:
    match move:
        case Walk():
            return Choice("Walk", move, detail=f"Up to {inches(movement.WALK)}, and can shoot")
        case RunOn(through_terrain=True) if question := field.question("run", unit.refs[0]):
            effect = RULES.decisions[question.rule].yes.effect
            return Choice("Run through terrain", move, detail=effect)
        case actions.Embark(carrier=carrier):
            near = f"From within {inches(carrying.BOARDING_GAP)}"
            return Choice(f"Board {field.name(field.units[carrier])}", move, detail=near)
        case GetOut():
            return Choice("Get out", move, detail="It may then move or charge")
    detail = f"Up to {inches(movement.RUN)}, and no shooting"
    if not movement.carried_over_terrain_by(field, unit):
        detail += f". No terrain after {inches(movement.WALK)}"
    return Choice("Run", move, detail=detail)


def _fighting(field: Field, pick: str) -> Selection:
    """Some unit is always selected, which saves a tap."""
    army, melee = field.army(field.state.seat), field.state.phase == "assault"
    fights = {unit.id: list(choices.fights_of(field, unit)) for unit in army}
    ready = [unit for unit in army if fights[unit.id]]
    unit = picked(ready, pick) or ready[0]
    selection = Selection(selected=unit.piece)
    for each in army:
        if not fights[each.id]:
            problem = targeting.attacker_problem(field, each)
            refuse(selection, field, each, problem or "It has no target that it can hurt.")
        elif each is not unit:
            let_pick(selection, field, each)

    first = fights[unit.id][0]
    own = [fight for fight in fights[unit.id] if fight.attacker == first.attacker]
    _offer_fights(selection, field, own, "Attack" if melee else "Shoot")
    for enemy in field.army(1 - unit.seat):
        if problem := targeting.target_problem(field, unit, enemy):
            refuse(selection, field, enemy, problem)

    can = "attack"
    if not melee:
        shot = targeting.bare_attack(field, first.attacker, first.target, melee)
        reach = previews.shooting_range(field, shot)
        can = "shoot" + (f" under {inches(reach)}" if reach <= field.state.table.width else "")
    others = ", or another unit" if len(ready) > 1 else ""
    selection.hint = f"{field.section_name(first.attacker)} can {can}. Tap a target{others}."
    selection.choices.append(Choice("End turn" if melee else "Done shooting", actions.EndPhase()))
    return selection


def _offer_fights(
    selection: Selection, field: Field, fights: list[actions.Fight], verb: str
) -> None:
    """A tap on a superheavy is for its first section, so the others need buttons."""
    for fight in fights:
        enemy = field.units[fight.target.unit]
        choice = Choice(f"{verb} {field.section_name(fight.target)}", fight)
        if enemy.piece in selection.taps:
            selection.choices.append(choice)
        else:
            let_target(selection, enemy, choice)
    if len(fights) == 1 and verb == "Attack":
        selection.choices.append(Choice(choice.label, choice.action, primary=True))
