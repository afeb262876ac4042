"""The controls of a question that interrupts a phase."""

from battles.engine.controls import Choice, Selection
from battles.engine.events import Mark
from battles.engine.odds.chances import percent
from battles.engine.scenes import Area, Circle
from battles.games.warmunchies import actions, movement, placing, targeting
from battles.games.warmunchies.attack import Attack, attack_pool
from battles.games.warmunchies.board.controls import (
    ANYWHERE,
    BACK,
    chances,
    keep_out,
    pools_in_words,
)
from battles.games.warmunchies.damage import odds_of
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.special import RULES
from battles.games.warmunchies.state import (
    FleeQuestion,
    LandingQuestion,
    RuleQuestion,
    Strike,
    Unit,
)

FLEE = "flee"


def replies_to(field: Field, question: RuleQuestion) -> Selection:
    decision = RULES.decisions[question.rule]
    yes = Choice(decision.yes.label, actions.Answer(True), detail=decision.yes.effect, primary=True)
    no = Choice(decision.no.label, actions.Answer(False), detail=decision.no.effect)
    always = Choice(decision.yes.standing, yes.action, order="always")
    never = Choice(decision.no.standing, no.action, order="never")
    return Selection(choices=[yes, no, always, never], selected=field.units[question.to.unit].piece)


def using_a_rule(field: Field, question: RuleQuestion, *, exact: bool) -> Selection:
    selection, decision = replies_to(field, question), RULES.decisions[question.rule]
    yes, no, *_ = selection.choices
    if decision.moment == "attack" and isinstance(strike := field.state.pending[-2], Strike):
        plain = targeting.attack_of(field, strike)
        _add_odds(yes, targeting.boosted(field, plain) or plain, exact=exact)
        if attack_pool(plain).dice:
            _add_odds(no, plain, exact=exact)
        else:
            no.label = "Do not attack"
    return selection


def _add_odds(choice: Choice, attack: Attack, *, exact: bool) -> None:
    choice.detail = ". ".join(filter(None, [pools_in_words(attack), choice.detail]))
    choice.odds = chances(attack, exact=exact)


def fleeing(field: Field, question: FleeQuestion, pick: str, *, exact: bool) -> Selection:
    unit, attacker = field.units[question.target.unit], field.units[question.attacker.unit]
    centre = movement.base_of(unit).centre
    risk = _risk_of_fleeing(field, question, exact=exact)
    flee = Choice("Flee straight back", actions.Flee(question.escape), detail=risk, primary=True)
    if unit.id in field.state.objectives.bearers:
        flee.detail += ". It drops its sprinkle"
    if pick == FLEE:
        reach = Area("run", Circle(centre, movement.FLIGHT), name="As far as it can flee")
        return Selection(
            hint=f"{field.name(unit)} can flee straight back, or to a place that you tap.",
            choices=[flee, BACK],
            selected=unit.piece,
            areas=[reach, *_keep_outs(field, unit)],
            marks=[Mark("move", centre, question.escape)],
            place=actions.Flee(ANYWHERE),
            place_from=question.escape,
        )
    strike = Choice("Strike back", actions.StrikeBack(), primary=True)
    riposte = targeting.attack_between(field, question.target, question.attacker, melee=True)
    if unit.struck_back:
        strike.label, strike.detail = "Stay", "Parry: it has struck back once this turn"
    elif attack_pool(riposte).dice:
        _add_odds(strike, riposte, exact=exact)
    else:
        strike.label, strike.detail = "Stay", "It has no dice to strike back with"
    choices = [
        strike,
        Choice("Flee…", pick=FLEE, detail=flee.detail),
        Choice("Always strike back", strike.action, order="never"),
        Choice("Always flee", flee.action, order="always"),
    ]
    blow = Mark("attack", movement.base_of(attacker).centre, centre)
    looks = {attacker.piece: "target"}
    return Selection(choices=choices, selected=unit.piece, looks=looks, marks=[blow])


def _risk_of_fleeing(field: Field, question: FleeQuestion, *, exact: bool) -> str:
    swipe = targeting.attack_between(field, question.attacker, question.target, melee=True)
    lost = odds_of(swipe, exact=exact).kill_chance
    risk = f", with a {percent(lost)} chance of being eaten" if lost else ""
    return f"You are attacked once more as you go{risk}"


def landing(field: Field, question: LandingQuestion) -> Selection:
    unit = field.units[question.unit]
    spot = next(placing.landing_spots(field, unit))
    return Selection(
        hint=f"Tap a place outside the red rings to land {field.name(unit)}.",
        choices=[Choice("Land for me", actions.Place(unit.id, spot), primary=True)],
        selected=unit.piece,
        areas=_keep_outs(field, unit),
        place=actions.Place(unit.id, ANYWHERE),
        place_from=spot,
    )


def _keep_outs(field: Field, unit: Unit) -> list[Area]:
    return [keep_out(unit, enemy) for enemy in field.army(1 - unit.seat) if enemy.base]
