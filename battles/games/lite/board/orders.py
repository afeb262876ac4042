"""The controls for deploying, choosing a squad, moving and attacking."""

from dataclasses import replace

from armybuilder.rules.wording import dice
from battles.boards.base import Choice
from battles.boards.tabletop.drawing import Reach
from battles.engine.geometry import INCH, Disc, distance, inches
from battles.games.lite.actions import Attack, Deploy, Hold, HoldAll, Move, Ready
from battles.games.lite.board.controls import SPELL_LIST, Controls, Pick, best_first
from battles.games.lite.board.spellbook import casts_at, spell_controls, usable_spells
from battles.games.lite.combat import attack_problem, strike_on, targets_of
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.game import commandable
from battles.games.lite.movement import closing_on, routes_around
from battles.games.lite.rolls import listed
from battles.games.lite.state import DEPLOYMENT, State

_FEWEST_OUTLINE_POINTS, _MOST_OUTLINE_POINTS = 32, 120
_ATTACKS_LISTED = 3


def controls_for(field: Field, state: State, picked: str) -> Controls:
    ready = commandable(field, state)
    pick = Pick.read(picked)
    if not pick or pick.round != state.round or pick.squad not in [f.index for f in ready]:
        pick = None if state.active is None else Pick(state.round, state.active)
    if state.round == DEPLOYMENT:
        return _deploying(ready, field.fighters[pick.squad] if pick else None)
    if pick is None:
        return _choosing(field, ready)
    if pick.spell and state.given != "cast" and (controls := spell_controls(field, pick)):
        return controls
    return _Orders(field, state, pick).controls()


def _select(round: int, fighter: Fighter) -> Choice:
    return Choice(f"Select {fighter.name}", pick=str(Pick(round, fighter.index)))


def _deploying(army: list[Fighter], selected: Fighter | None) -> Controls:
    return Controls(
        hint=f"Tap a place for {selected.name} in your zone." if selected else "",
        choices=[Choice("Deploy like this", Ready(), primary=True)],
        selected=selected,
        taps={fighter: _select(DEPLOYMENT, fighter) for fighter in army},
        drags={fighter: Deploy(fighter.index, fighter.at) for fighter in army},
        place=Deploy(selected.index, selected.at) if selected else None,
    )


def _choosing(field: Field, ready: list[Fighter]) -> Controls:
    taps = {
        fighter: Choice(fighter.name, why_not="Choose one of your squads that has yet to act.")
        for fighter in field.living()
    }
    taps |= {fighter: _select(field.round, fighter) for fighter in ready}
    buttons = [replace(taps[fighter], label=fighter.name) for fighter in ready]
    return Controls(
        choices=[
            *buttons,
            Choice("Hold everyone", HoldAll(), detail="Give no more orders this round."),
        ],
        ready=ready,
        taps=taps,
        drags={fighter: Move(fighter.index, fighter.at) for fighter in ready},
    )


class _Orders:
    """A squad is selected, and perhaps another to deal with."""

    def __init__(self, field: Field, state: State, pick: Pick) -> None:
        self.field = field
        self.given = state.given
        self.pick = Pick(pick.round, pick.squad)
        self.fighter = fighter = field.fighters[pick.squad]
        self.others = [other for other in field.living() if other is not fighter]
        self.target = next((other for other in self.others if other.index == pick.target), None)
        self.ready = commandable(field, state)
        in_range = targets_of(field, fighter) if self.given != "attack" else []
        self.attacks = {enemy: self._attack(enemy) for enemy in in_range}

    def controls(self) -> Controls:
        fighter, can_move = self.fighter, self.given != "move"
        return Controls(
            hint=self._hint(),
            choices=self._dealing_with(self.target) if self.target else self._orders(),
            selected=fighter,
            ready=self.ready,
            targets=[self.target] if self.target else list(self.attacks),
            taps={
                **{other: self._tap(other) for other in self.others},
                fighter: Choice(f"Deselect {fighter.name}", pick=""),
            },
            drags={f: Move(f.index, f.at) for f in self.ready if can_move},
            place=Move(fighter.index, fighter.at) if can_move else None,
            reaches=self._reaches(),
        )

    def _hint(self) -> str:
        if self.target in self.attacks:
            return f"Tap {self.target.name} again to attack with {self.fighter.name}."
        ways = ["tap the table to move"] if self.given != "move" else []
        ways += ["tap an enemy to aim"] if self.attacks else []
        left = "One order" if self.given else "Two orders"
        return f"{left} for {self.fighter.name}{': ' if ways else ''}{', or '.join(ways)}."

    def _orders(self) -> list[Choice]:
        field, fighter = self.field, self.fighter
        choices = best_first(list(self.attacks.values()))[:_ATTACKS_LISTED]
        if not choices and self.given != "attack":
            choices += self._advance(min(field.enemies_of(fighter), key=fighter.gap_to))
        if self.given != "cast" and any(usable_spells(field, fighter)):
            choices.append(Choice("Cast a spell", pick=str(self.pick._replace(spell=SPELL_LIST))))
        choices.append(Choice("Done" if self.given else "Hold still", Hold(fighter.index)))
        if not self.given:
            choices.append(Choice("Back", pick=""))
        return choices

    def _dealing_with(self, target: Fighter) -> list[Choice]:
        choices = []
        if target in self.attacks:
            choices.append(replace(self.attacks[target], primary=True))
        elif target.seat != self.fighter.seat and self.given != "attack":
            problem = attack_problem(self.fighter, target) or ""
            choices += [Choice(f"Attack {target.name}", why_not=problem), *self._advance(target)]
        if self.given != "cast":
            choices += casts_at(self.field, self.fighter, target)
        # With nothing to do to it, as after both an attack and its spells, fall back.
        return [*choices, Choice("Back", pick=str(self.pick))] if choices else self._orders()

    def _tap(self, other: Fighter) -> Choice:
        if other in self.ready:
            return _select(self.pick.round, other)
        attack = self.attacks.get(other)
        if attack and other is self.target:
            return attack
        aim = str(self.pick._replace(target=other.index))
        odds, detail = (attack.odds, attack.detail) if attack else (None, "")
        return Choice(f"Aim at {other.name}", pick=aim, detail=detail, odds=odds)

    def _attack(self, enemy: Fighter) -> Choice:
        strike = strike_on(self.field, self.fighter, enemy)
        attack, defence = strike.attack, strike.defence
        detail = f"{inches(self.fighter.gap_to(enemy))} away, {dice(attack.size)} at {attack.needs}"
        detail += f" ({listed(attack.shifts)})" if attack.shifts else ""
        detail += f" against {defence.size} at {defence.needs}" if defence.size else ", no defence"
        action = Attack(self.fighter.index, enemy.index)
        return Choice(f"Attack {enemy.name}", action, detail=detail, odds=strike.odds())

    def _advance(self, enemy: Fighter) -> list[Choice]:
        fighter = self.fighter
        route = closing_on(self.field, fighter, enemy, fighter.attack_reach)
        if not route or self.given == "move":
            return []
        arrived = replace(fighter, at=route.end)
        outcome = "still out of range" if attack_problem(arrived, enemy) else "into range"
        detail = f"Move {inches(distance(fighter.at, route.end))}, {outcome}"
        return [Choice(f"Advance on {enemy.name}", Move(fighter.index, route.goal), detail=detail)]

    def _reaches(self) -> list[Reach]:
        fighter, reaches = self.fighter, []
        if self.given != "attack":
            radius = fighter.profile.radius + fighter.attack_reach
            reaches.append(Reach("attack", Disc(fighter.at, radius)))
        if self.given != "move":
            points = min(_MOST_OUTLINE_POINTS, _FEWEST_OUTLINE_POINTS + 4 * fighter.move // INCH)
            routes = routes_around(self.field, fighter, points)
            outline = [route.end if route else fighter.at for route in routes]
            reaches.append(Reach("move", Disc(fighter.at, fighter.move), outline))
        return reaches
