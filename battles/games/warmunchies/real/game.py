"""Warmunchies on a real table, behind the game contract."""

from collections.abc import Iterator

from msgspec.structs import asdict

from battles.engine.battlefield.table import Table
from battles.engine.contract import IllegalAction, Outcome, Prompt
from battles.engine.dice import Dice
from battles.engine.events import Event
from battles.engine.geometry import Disc
from battles.engine.real.actions import TableAction
from battles.engine.real.game import Figure, RealState, RealTable
from battles.engine.real.players import SOMEWHERE, Players, known_as
from battles.games.warmunchies import actions, club, placing, turns
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.game import NOT_NOW, Warmunchies, play
from battles.games.warmunchies.real import choices, moving
from battles.games.warmunchies.real.asking import Asked
from battles.games.warmunchies.real.corrections import Corrections
from battles.games.warmunchies.real.state import Land, Movement, RealAction, RunAway, TableState
from battles.games.warmunchies.state import FleeQuestion, LandingQuestion, RuleQuestion


class RealWarmunchies(RealTable[TableState, RealAction]):
    online = Warmunchies
    state_type = RealState[TableState]
    action_type = RealAction | TableAction
    reactions = Warmunchies.reactions
    rules: Warmunchies

    def view(self, state: TableState) -> Field:
        """The state, to read. Whatever would have to ask the players raises."""
        return Field(self.rules.muster, state, Asked(state, Players.absent()))

    def _working(self, state: TableState, players: Players) -> tuple[Field, Asked]:
        ground = Asked(state.copy(), players)
        field = Field(self.rules.muster, ground.state, ground, players, track_luck=self.track_luck)
        field.events, players.so_far = players.events, lambda: ground.state
        return field, ground

    def opening(self, dice: Dice) -> tuple[TableState, list[Event]]:
        online, events = self.rules.start_on(Table.for_armies(self.rules.muster.grams), dice)
        state = TableState(**asdict(online))
        field = self.view(state)
        for unit in (*placing.deployable(field, 0), *placing.deployable(field, 1)):
            unit.base = Disc(SOMEWHERE, unit.radius)
        return state, events

    def turn(self, state: TableState) -> Prompt | Outcome:
        prompt = self.rules.prompt(state)
        if isinstance(prompt, Outcome):
            return prompt
        if prompt.reaction and isinstance(state.pending[-1], FleeQuestion):
            return prompt._replace(reaction=prompt.reaction._replace(always=RunAway()))
        return prompt._replace(text="Get your army ready.") if state.phase == "deploy" else prompt

    def actions(self, state: TableState) -> Iterator[RealAction]:
        field = self.view(state)
        match state.pending[-1] if state.pending else None:
            case RuleQuestion():
                yield from (actions.Answer(True), actions.Answer(False))
            case FleeQuestion():
                yield from (actions.StrikeBack(), RunAway())
            case LandingQuestion():
                yield Land()
            case _:
                yield actions.EndPhase()
                yield from () if state.phase == "deploy" else choices.of_the_phase(field)
                yield from club.options(field)

    def was_measured(self, state: RealState[TableState], action: RealAction) -> bool:
        """One section's range may be too far for the next."""
        return (
            isinstance(action, actions.Fight)
            and known_as("gap", action.attacker.unit, action.target.unit) in state.known
        )

    def play(self, state: TableState, action: RealAction, players: Players) -> TableState:
        field, ground = self._working(state, players)
        asked = state.pending[-1] if state.pending else None
        if isinstance(action, Land) and isinstance(asked, LandingQuestion):
            field.state.pending = state.pending[:-1]
            moving.land(field, ground, field.units[asked.unit])
        elif isinstance(action, Movement) and not asked and state.phase == "move":
            moving.move(field, ground, action)
        elif isinstance(action, Land | Movement):
            raise IllegalAction("Answer the question first." if asked else NOT_NOW[state.phase])
        else:
            play(field, actions.Flee(SOMEWHERE) if isinstance(action, RunAway) else action)
        turns.settle(field)
        return ground.state

    def figures(self, state: TableState, players: Players) -> Iterator[Figure]:
        if state.phase != "deploy" and not state.pending:
            yield from Corrections(*self._working(state, players)).figures()
