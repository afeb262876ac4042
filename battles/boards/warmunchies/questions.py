"""The controls of a question that interrupts a phase."""

from dataclasses import replace

from battles.boards.base import Choice
from battles.boards.tabletop.drawing import Reach
from battles.boards.warmunchies.controls import ANYWHERE, BACK, Controls, pools_in_words
from battles.boards.warmunchies.fighting import attack_choice
from battles.boards.warmunchies.moving import keep_out
from battles.engine.geometry import Disc
from battles.games.warmunchies import actions, movement, placing, targeting
from battles.games.warmunchies.battle import Battle
from battles.games.warmunchies.damage import odds_of
from battles.games.warmunchies.special import RULES
from battles.games.warmunchies.state import Landing, Offer, Stand, Strike, Unit

FLEE = "flee"


def offering(battle: Battle, offer: Offer) -> Controls:
    decision = RULES.decisions[offer.rule]
    yes = Choice(decision.yes, actions.Answer(True), primary=True)
    no = Choice(decision.no, actions.Answer(False))
    if decision.moment == "attack" and isinstance(strike := battle.state.pending[-2], Strike):
        plain = targeting.attack_of(battle, strike)
        stronger = targeting.boosted(battle, plain) or plain
        yes = replace(yes, detail=pools_in_words(stronger), odds=odds_of(stronger))
        no = replace(no, detail=pools_in_words(plain), odds=odds_of(plain))
    return Controls(choices=[yes, no], selected=offer.to.unit)


def standing(battle: Battle, stand: Stand, pick: str) -> Controls:
    unit = battle.units[stand.target.unit]
    swipe = odds_of(targeting.attack_between(battle, stand.attacker, stand.target, melee=True))
    risk = (
        f"It is attacked again first: {swipe.damage.mean:.1f} damage on average, "
        f"{swipe.kill_chance:.0%} to be destroyed"
    )
    flee = Choice("Flee to safety", actions.Flee(stand.escape), detail=risk)
    if pick == FLEE:
        centre = movement.base_of(unit).centre
        return Controls(
            hint=f"Tap where {battle.name(unit)} flees to.",
            choices=[flee, BACK],
            selected=unit.id,
            reaches=[Reach("run", Disc(centre, movement.FLIGHT)), *_keep_outs(battle, unit)],
            place=actions.Flee(ANYWHERE),
            place_from=stand.escape,
        )
    riposte = targeting.attack_between(battle, stand.target, stand.attacker, melee=True)
    strike = attack_choice(battle, riposte, "Strike back", actions.StrikeBack())
    choices = [replace(strike, primary=True), flee, Choice("Choose where to flee…", pick=FLEE)]
    return Controls(choices=choices, selected=unit.id)


def landing(battle: Battle, step: Landing) -> Controls:
    unit = battle.units[step.unit]
    spot = next(placing.landing_spots(battle, unit))
    return Controls(
        hint=f"Tap a place outside the red rings to land {battle.name(unit)}.",
        choices=[Choice("Land for me", actions.Place(unit.id, spot), primary=True)],
        selected=unit.id,
        reaches=_keep_outs(battle, unit),
        place=actions.Place(unit.id, ANYWHERE),
        place_from=spot,
    )


def _keep_outs(battle: Battle, unit: Unit) -> list[Reach]:
    return [keep_out(unit, enemy) for enemy in battle.army(1 - unit.seat) if enemy.base]
