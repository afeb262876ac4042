"""Warmunchies Lite on a real table: what to lay out, and the orders of a squad."""

from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.boards.real import RealBoard
from battles.boards.tabletop import club_controls
from battles.boards.tabletop.real import table_card
from battles.engine.battlefield import spices
from battles.engine.battlefield.meals import helping_of
from battles.engine.controls import Choice, Selection
from battles.engine.geometry import inches
from battles.engine.scenes import Card, Fact, Scene
from battles.games.lite import casting
from battles.games.lite.actions import Attack, Cast, Hold, HoldAll, Ready, UseSpice
from battles.games.lite.board.controls import SPELL_LIST, Pick
from battles.games.lite.board.orders import before_deploying
from battles.games.lite.board.scene import scene_of
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.real.game import MoveByHand, RealLite, RealOrder, orders_of
from battles.games.lite.spell_summaries import SUMMARIES
from battles.games.lite.state import DEPLOYMENT, State
from battles.games.lite.turns import commandable


class RealLiteBoard(RealBoard):
    def scene(self, game: RealLite, state: State) -> Scene:
        return scene_of(game.view(state), state)

    def lay_out(self, game: RealLite, state: State) -> list[Card]:
        field, names = game.view(state), game.setup.names
        armies = [
            Card(name, tuple(map(_to_lay_out, field.side(seat))), seat)
            for seat, name in enumerate(names)
        ]
        return [*armies, table_card(state.table, state.objectives, names[state.first])]

    def turn(self, game: RealLite, state: State, pick: str) -> Selection:
        field = game.view(state)
        if state.round == DEPLOYMENT:
            ready = Choice("Ready", Ready(), primary=True)
            return before_deploying(field, state.seat) or Selection(choices=[ready])
        spice = spices.unused(state.jars, state.seat)
        if spice and pick == club_controls.SPRINKLE:
            targets = [each.contender for each in field.side(state.seat ^ spice.on_enemy)]
            return club_controls.sprinkling(spice, targets, UseSpice)

        squads, picked = commandable(field, state), Pick.read(pick)
        squad = next((each for each in squads if each.id == picked.squad), squads[0])
        orders = list(orders_of(field, squad, state.given))
        casts = [order for order in orders if isinstance(order, Cast)]
        if picked.spell == SPELL_LIST:
            return _listing(squad, casts)
        if aims := [cast for cast in casts if cast.spell == picked.spell]:
            return _aiming(field, squad, aims, picked)
        selection = _ordering(field, state, squad, orders)
        if spice:
            selection.choices.append(club_controls.spice_button(spice))
        return selection


def _to_lay_out(squad: Fighter) -> Fact:
    return Fact(squad.name, helping_of(squad.profile.label, squad.profile.grams))


def _ordering(field: Field, state: State, squad: Fighter, orders: list[RealOrder]) -> Selection:
    selection = Selection(selected=squad.id)
    others = [each for each in commandable(field, state) if each is not squad]
    for each in others:
        selection.taps[each.id] = Choice(each.name, pick=each.id)
        selection.looks[each.id] = "ready"
    selection.hint = f"{squad.name} has {'one order left' if state.given else 'two orders'}."
    if attacks := [order for order in orders if isinstance(order, Attack)]:
        reach = f"within {inches(squad.attack_reach)}" if squad.piece.range else "that it touches"
        selection.hint += f" To attack, tap an enemy {reach}."
    selection.hint += " Or tap another squad of yours." * bool(others)
    for attack in attacks:
        enemy = field.fighters[attack.target]
        selection.taps[enemy.id] = Choice(f"Attack {enemy.name}", attack)
        selection.looks[enemy.id] = "target"

    if MoveByHand(squad.index) in orders:
        move = f"Move {inches(squad.move)}"
        selection.choices.append(Choice(move, MoveByHand(squad.index), detail="Half in terrain"))
        if not state.given:
            only = MoveByHand(squad.index, then_hold=True)
            selection.choices.append(Choice("Just move", only, detail="No second order"))
    if any(isinstance(order, Cast) for order in orders):
        selection.choices.append(Choice("Cast…", pick=str(Pick(squad.id, SPELL_LIST))))
    selection.choices.append(Choice("Done" if state.given else "Hold", Hold(squad.index)))
    if others:
        selection.choices.append(Choice("All hold", HoldAll()))
    return selection


def _listing(caster: Fighter, casts: list[Cast]) -> Selection:
    choices = []
    for spell in dict.fromkeys(cast.spell for cast in casts):
        choice = Choice(SPELLS[spell].name, detail=SUMMARIES[spell])
        if SPELLS[spell].target in casting.AT_A_SQUAD:
            choice.pick = str(Pick(caster.id, spell))
        else:
            choice.action = Cast(caster.index, spell)
        choices.append(choice)
    back = Choice("Back", pick=caster.id)
    return Selection(f"{caster.name} can cast one spell.", [*choices, back], caster.id)


def _aiming(field: Field, caster: Fighter, casts: list[Cast], pick: Pick) -> Selection:
    spell, reach = SPELLS[pick.spell], casting.reach_of(caster, pick.spell)
    near = f"{spell.target.value} within {inches(reach)}" if reach else "the caster"
    selection = Selection(f"{spell.name}: {SUMMARIES[spell.id]} Tap {near}.", selected=caster.id)
    turned = [cast for cast in casts if str(cast.target) == pick.target]
    for cast in turned or casts:
        target = field.fighter(cast.target)
        if turned:
            selection.hint = f"{spell.name}: tap a squad for {target.name} to attack."
            victim = field.fighter(cast.victim)
            selection.taps[victim.id] = Choice(f"Turn {target.name} on {victim.name}", cast)
        elif cast.victim is not None:
            turning = str(Pick(caster.id, spell.id, target.id))
            selection.taps[target.id] = Choice(f"Turn {target.name}", pick=turning)
        else:
            selection.taps[target.id] = Choice(f"Cast on {target.name}", cast)
    selection.looks = dict.fromkeys(selection.taps, "target")
    selection.choices = [Choice("Back", pick=str(Pick(caster.id, SPELL_LIST)))]
    return selection
