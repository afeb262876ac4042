"""The controls of a question that interrupts a phase."""

from dataclasses import replace

from battles.boards.base import Choice
from battles.boards.tabletop.drawing import Reach
from battles.engine.geometry import Disc
from battles.games.warmunchies import actions, movement, placing, targeting
from battles.games.warmunchies.board.controls import ANYWHERE, BACK, Controls, pools_in_words
from battles.games.warmunchies.board.fighting import attack_choice
from battles.games.warmunchies.board.moving import keep_out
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


def offering(field: Field, question: RuleQuestion) -> Controls:
    decision = RULES.decisions[question.rule]
    yes = Choice(decision.yes, actions.Answer(True), primary=True)
    no = Choice(decision.no, actions.Answer(False))
    if decision.moment == "attack" and isinstance(strike := field.state.pending[-2], Strike):
        plain = targeting.attack_of(field, strike)
        stronger = targeting.boosted(field, plain) or plain
        yes = replace(yes, detail=pools_in_words(stronger), odds=odds_of(stronger))
        no = replace(no, detail=pools_in_words(plain), odds=odds_of(plain))
    return Controls(choices=[yes, no], selected=question.to.unit)


def standing(field: Field, stand: FleeQuestion, pick: str) -> Controls:
    unit = field.units[stand.target.unit]
    swipe = odds_of(targeting.attack_between(field, stand.attacker, stand.target, melee=True))
    risk = (
        f"It is attacked again first: {swipe.damage.mean:.1f} damage on average, "
        f"{swipe.kill_chance:.0%} to be destroyed"
    )
    flee = Choice("Flee to safety", actions.Flee(stand.escape), detail=risk)
    if pick == FLEE:
        centre = movement.base_of(unit).centre
        return Controls(
            hint=f"Tap where {field.name(unit)} flees to.",
            choices=[flee, BACK],
            selected=unit.id,
            reaches=[Reach("run", Disc(centre, movement.FLIGHT)), *_keep_outs(field, unit)],
            place=actions.Flee(ANYWHERE),
            place_from=stand.escape,
        )
    riposte = targeting.attack_between(field, stand.target, stand.attacker, melee=True)
    strike = attack_choice(field, riposte, "Strike back", actions.StrikeBack())
    choices = [replace(strike, primary=True), flee, Choice("Choose where to flee…", pick=FLEE)]
    return Controls(choices=choices, selected=unit.id)


def landing(field: Field, step: LandingQuestion) -> Controls:
    unit = field.units[step.unit]
    spot = next(placing.landing_spots(field, unit))
    return Controls(
        hint=f"Tap a place outside the red rings to land {field.name(unit)}.",
        choices=[Choice("Land for me", actions.Place(unit.id, spot), primary=True)],
        selected=unit.id,
        reaches=_keep_outs(field, unit),
        place=actions.Place(unit.id, ANYWHERE),
        place_from=spot,
    )


def _keep_outs(field: Field, unit: Unit) -> list[Reach]:
    return [keep_out(unit, enemy) for enemy in field.army(1 - unit.seat) if enemy.base]
