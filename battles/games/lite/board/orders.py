"""The controls for deploying, moving and attacking."""

from dataclasses import replace
from itertools import islice

from armybuilder.rules.wording import dice
from battles.boards.tabletop import club_controls
from battles.engine.battlefield import missions, spices
from battles.engine.battlefield.forecasts import appeal
from battles.engine.controls import NOTHING_PICKED, Choice, Selection
from battles.engine.events import Mark
from battles.engine.geometry import INCH, distance, inches
from battles.engine.scenes import Area, Circle, Outline
from battles.games.lite.actions import (
    AdvanceAll,
    Attack,
    Deploy,
    Engage,
    Hold,
    HoldAll,
    Move,
    NameChief,
    Ready,
    TakeSpice,
    UseSpice,
)
from battles.games.lite.board.controls import SPELL_LIST, Pick, chances_against
from battles.games.lite.board.spellbook import spell_selection, usable_spells
from battles.games.lite.bots.missions import errands_of, route_for
from battles.games.lite.combat import Strike, range_problem, strike_on, targets_of
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.movement import approach, routes_around
from battles.games.lite.rolls import listed
from battles.games.lite.state import DEPLOYMENT, State
from battles.games.lite.turns import advancers, commandable

_FEWEST_OUTLINE_POINTS, _MOST_OUTLINE_POINTS = 24, 60
_TARGETS_WEIGHED = 8  # The nearest. Any other can be attacked, but shows no odds.

FAR = 24 * INCH  # Most of the table.


def selection_of(field: Field, state: State, picked: str, *, exact: bool) -> Selection:
    """Once deployed, some squad is always selected, so that its turn can be a single tap."""
    ready, pick = commandable(field, state), Pick.read(picked)
    fighter = next((fighter for fighter in ready if fighter.id == pick.squad), None)
    if state.round == DEPLOYMENT:
        return before_deploying(field, state.seat) or _deploying(ready, fighter)
    if not ready or not field.enemies_of(ready[0]):
        return Selection()
    if picked == club_controls.SPRINKLE and (spice := spices.unused(state.jars, state.seat)):
        targets = [each.contender for each in field.side(state.seat ^ spice.on_enemy)]
        return club_controls.sprinkling(spice, targets, UseSpice)
    if not fighter:
        armed = (each for each in ready if not spices.attack_stopper(each.spices))
        fighter = next((each for each in armed if targets_of(field, each)), ready[0])
        pick = Pick(fighter.id)
    if pick.spell and state.given != "cast" and (spells := spell_selection(field, fighter, pick)):
        return spells
    orders = _Orders(field, state, fighter, exact=exact)
    target = next((enemy for enemy in orders.out_of_range if enemy.id == pick.target), None)
    return orders.closing_on(target) if target and orders.can_move else orders.selection()


def before_deploying(field: Field, seat: int) -> Selection | None:
    if spices.takes(field.jars, seat):
        return club_controls.taking_a_spice(TakeSpice)
    if missions.lacks_chief(field.objectives, seat):
        army = sorted(field.side(seat), key=lambda fighter: -fighter.hp)
        return club_controls.naming_a_chief([each.contender for each in army], NameChief)
    return None


def _deploying(army: list[Fighter], selected: Fighter | None) -> Selection:
    selection = Selection(
        choices=[Choice("Deploy like this", Ready(), primary=True)],
        taps={fighter.id: Choice(fighter.name, pick=fighter.id) for fighter in army},
        drags={fighter.id: Deploy(fighter.index, fighter.at) for fighter in army},
    )
    if selected:
        selection.hint = f"Tap a place for {selected.name} in your zone."
        selection.selected = selected.id
        selection.taps[selected.id] = Choice(selected.name, pick=NOTHING_PICKED)
        selection.place, selection.place_from = Deploy(selected.index, selected.at), selected.at
    return selection


class _Orders:
    """What one squad can be told to do."""

    def __init__(self, field: Field, state: State, fighter: Fighter, *, exact: bool) -> None:
        self.field = field
        self.state = state
        self.fighter = fighter
        self.exact = exact
        self.can_move, self.can_attack = state.given != "move", state.given != "attack"
        self.others = [other for other in commandable(field, state) if other is not fighter]
        enemies = sorted(field.enemies_of(fighter), key=fighter.gap_to)
        in_range = targets_of(field, fighter)
        self.out_of_range = [enemy for enemy in enemies if enemy not in in_range]
        self.targets = [enemy for enemy in enemies if enemy in in_range and self.can_attack]

    def selection(self) -> Selection:
        fighter = self.fighter
        strikes = [strike_on(self.field, fighter, e) for e in self.targets[:_TARGETS_WEIGHED]]
        selection = Selection(
            hint=self._hint(),
            choices=self._buttons(strikes),
            selected=fighter.id,
            taps=self._taps(strikes),
            looks={other.id: "ready" for other in self.others}
            | {enemy.id: "target" for enemy in self.targets},
            areas=self._areas(),
        )
        if self.can_move:
            selection.drags = {f.id: Move(f.index, f.at) for f in (fighter, *self.others)}
            selection.place, selection.place_from = Move(fighter.index, fighter.at), fighter.at
        return selection

    def closing_on(self, enemy: Fighter) -> Selection:
        """An enemy that is out of range has been tapped."""
        fighter, route = self.fighter, approach(self.field, self.fighter, enemy)
        return Selection(
            hint=range_problem(self.field, fighter, enemy) or "",
            choices=[*self._advance(enemy), Choice("Back", pick=fighter.id)],
            selected=fighter.id,
            marks=[Mark("move", fighter.at, route.end)] if route else [],
        )

    def _hint(self) -> str:
        if self.state.given:
            return self._second_hint()
        fighter = self.fighter
        is_unopposed = all(enemy.acted for enemy in self.field.enemies_of(fighter))
        lead = "Every enemy has had its go. " * is_unopposed
        far = " almost anywhere," * (fighter.move > FAR)
        able = f"can move{far} and attack" if self.targets else "must move to get in range"
        # Later rounds need the room for the news.
        other = " Or pick another squad of yours." * (bool(self.others) and self.state.round == 1)
        return f"{lead}{fighter.name} {able}. Tap an enemy, or a place.{other}"

    def _second_hint(self) -> str:
        ways = ["an enemy to attack"] * bool(self.targets) + ["a place to move"] * self.can_move
        if ways:
            return f"{self.fighter.name} can do one more thing: tap {' or '.join(ways)}."
        too_far = range_problem(self.field, self.fighter, self.out_of_range[0])
        return f"No enemy is in range. {too_far}"

    def _buttons(self, strikes: list[Strike]) -> list[Choice]:
        """No button selects another squad, so a double tap cannot select one and then attack."""
        field, fighter, given = self.field, self.fighter, self.state.given
        choices, errand = [], self._errand()
        if strikes:
            # By the quick odds either way, so that it stays the same when the exact ones arrive.
            best = max(strikes, key=lambda strike: appeal(strike.odds(exact=False)))
            choices.append(self._attack(best))
            if not given and not errand:
                choices[0].label = f"Stand and attack {best.target.name}"
                choices[0].action = Engage(fighter.index, best.target.index)
        elif self.can_attack and self.can_move and not errand and not self._is_posted():
            choices += self._advance(self.out_of_range[0])
        choices += errand
        keeps_score = field.objectives.sites or field.objectives.bearers
        advancing = islice(advancers(field, fighter.seat), 2)
        if not given and not keeps_score and len(list(advancing)) > 1:
            choices.append(Choice("Advance everyone", AdvanceAll()))
        finish = Choice("End its go" if given else "Skip its go", Hold(fighter.index))
        (choices[0] if choices else finish).primary = True
        if given != "cast" and fighter.piece.spells:
            label = "Cast a spell…" if any(usable_spells(field, fighter)) else "See its spells…"
            choices.append(Choice(label, pick=str(Pick(fighter.id, SPELL_LIST))))
        if spice := spices.unused(field.jars, fighter.seat):
            choices.append(club_controls.spice_button(spice))
        choices.append(finish)
        if self.others:
            choices.append(Choice("Skip the round", HoldAll()))
        return choices

    def _is_posted(self) -> bool:
        """Whether the mission wants it to stay where it is."""
        errand = errands_of(self.field, self.fighter.seat).get(self.fighter.index)
        return bool(errand and errand.need == 1 and not errand.left(self.fighter.at))

    def _errand(self) -> list[Choice]:
        """The move that the mission asks of it, if it asks one."""
        field, fighter = self.field, self.fighter
        errand = errands_of(field, fighter.seat).get(fighter.index) if self.can_move else None
        if not errand or not (route := route_for(field, fighter, errand)):
            return []
        detail = f"Move {inches(distance(fighter.at, route.end))}"
        return [Choice(f"Head for {errand.name}", Move(fighter.index, route.goal), detail=detail)]

    def _taps(self, strikes: list[Strike]) -> dict[str, Choice]:
        fighter = self.fighter
        taps = {other.id: Choice(other.name, pick=other.id) for other in self.others}
        taps |= {strike.target.id: self._attack(strike) for strike in strikes}
        for enemy in self.targets[_TARGETS_WEIGHED:]:
            taps[enemy.id] = Choice(f"Attack {enemy.name}", Attack(fighter.index, enemy.index))
        for rank, enemy in enumerate(self.out_of_range if self.can_attack else ()):
            if self.can_move and rank < _TARGETS_WEIGHED:
                taps[enemy.id] = Choice(enemy.name, pick=str(Pick(fighter.id, target=enemy.id)))
            else:
                why_not = range_problem(self.field, fighter, enemy) or ""
                taps[enemy.id] = Choice(enemy.name, why_not=why_not)
        return taps

    def _attack(self, strike: Strike) -> Choice:
        attack, defence, enemy = strike.attack, strike.defence, strike.target
        detail = f"{dice(attack.size)} at {attack.needs}"
        detail += f" ({listed(attack.shifts)})" if attack.shifts else ""
        detail += f" against {defence.size} at {defence.needs}" if defence.size else ", no defence"
        return Choice(
            f"Attack {enemy.name}",
            Attack(self.fighter.index, enemy.index),
            detail=detail,
            odds=chances_against(enemy, strike.odds(exact=self.exact)),
        )

    def _advance(self, enemy: Fighter) -> list[Choice]:
        fighter = self.fighter
        if not (route := approach(self.field, fighter, enemy)):
            return []
        arrived, length = replace(fighter, at=route.end), inches(distance(fighter.at, route.end))
        in_range = not range_problem(self.field, arrived, enemy)
        choice = Choice(
            f"Advance on {enemy.name}",
            Move(fighter.index, route.goal)
            if self.state.given
            else Engage(fighter.index, enemy.index),
            detail=f"Move {length}, {'into' if in_range else 'still out of'} range",
        )
        if in_range and not self.state.given:
            odds = strike_on(self.field, arrived, enemy).odds(exact=self.exact)
            choice.label, choice.odds = (
                f"Move up and attack {enemy.name}",
                chances_against(enemy, odds),
            )
        return [choice]

    def _areas(self) -> list[Area]:
        fighter, areas = self.fighter, []
        if self.can_attack:
            ring = Circle(fighter.at, fighter.profile.radius + fighter.attack_reach)
            name = "Attack range" if fighter.piece.range else "It must touch an enemy to attack"
            areas.append(Area("attack", ring, name=name))
        if self.can_move and fighter.move <= FAR:  # Or it would shade the whole table.
            reach = self._move_outline() if self.exact else Circle(fighter.at, fighter.move)
            areas.append(Area("move", reach, name="Move (terrain slows it, and squads block it)"))
        return areas

    def _move_outline(self) -> Outline:
        fighter = self.fighter
        points = min(_MOST_OUTLINE_POINTS, _FEWEST_OUTLINE_POINTS + 2 * fighter.move // INCH)
        routes = routes_around(self.field, fighter, points)
        return Outline(tuple(route.end if route else fighter.at for route in routes))
