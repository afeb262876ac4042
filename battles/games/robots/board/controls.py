"""What the seat in turn can tap. A pick is the id of a rival that cannot be shot."""

from msgspec.structs import replace

from battles.engine.controls import NOTHING_PICKED, Choice, Selection
from battles.engine.geometry import inches
from battles.engine.odds.chances import Chances, chances_of, percent
from battles.engine.odds.distribution import Odds
from battles.engine.scenes import Area, Outline
from battles.games.robots.board.reach import move_outline, sight_outline
from battles.games.robots.game import PizzaRobots, count_actions
from battles.games.robots.legality import attack_problem
from battles.games.robots.shortcuts import back_away, close_in, nearest_rival, safe_start
from battles.games.robots.state import Attack, EndTurn, Move, State, robot_id
from battles.games.robots.table import between_bases

# The least chance that earns each phrase.
_LIKELIHOODS = (
    (0.75, "Very likely to"),
    (0.6, "Likely to"),
    (0.45, "Fair chance to"),
    (0, "Might"),
)


def select(game: PizzaRobots, state: State, pick: str, *, exact: bool) -> Selection:
    if state.placing:
        return _placing(game, state)
    seat, start = state.seat, state.position(state.seat)
    taps = {robot_id(rival): _tap_on(game, state, rival) for rival in state.rivals(seat)}
    picked = next((it for it in state.rivals(seat) if taps[robot_id(it)].pick == pick), None)
    attacks = {key: tap for key, tap in taps.items() if tap.action}
    move = Move(start, stop_short=True)
    ways = "Tap an enemy to shoot it, or the table to move."
    if not attacks:
        ways = f"{attack_problem(state, game.names, nearest_rival(state))} Tap the green to move."
    selection = Selection(
        hint=f"{game.names[seat]} has {count_actions(state.actions_left)} left. {ways}",
        choices=[*attacks.values(), *_shortcuts(game, state, picked, can_shoot=bool(attacks))],
        selected=robot_id(seat),
        taps=taps,
        drags={robot_id(seat): move},
        looks=dict.fromkeys(attacks, "target"),
        areas=_reach(state, picked) if exact else [],
        place=move,
        place_from=start,
    )
    if picked is not None:
        selection.hint = f"{attack_problem(state, game.names, picked)} Tap the table to move."
        taps[pick] = Choice("Back", pick=NOTHING_PICKED)
    return selection


def _placing(game: PizzaRobots, state: State) -> Selection:
    suggestion = safe_start(game, state)
    where = "outside the shading" if state.rivals(state.seat) else "anywhere"
    return Selection(
        hint=f"Tap the table {where} to place {game.names[state.seat]}.",
        choices=[Choice("Place it for me", suggestion, primary=True)],
        selected=robot_id(state.seat),
        drags={robot_id(state.seat): suggestion},
        place=suggestion,
    )


def _tap_on(game: PizzaRobots, state: State, target: int) -> Choice:
    """A tap on a rival shoots it or, where the rules say no, selects it to show why."""
    name = game.names[target]
    away = f"{inches(between_bases(state.position(state.seat), state.position(target)))} away"
    if attack_problem(state, game.names, target):
        return Choice(f"See where {name} can shoot", pick=robot_id(target), detail=away)
    odds = _chances(game.odds(state, target))
    odds = replace(odds, figures=f"{odds.figures}, {away}")
    return Choice(f"Shoot {name}", Attack(target), odds=odds, primary=True)


def _chances(odds: Odds) -> Chances:
    hit = odds.damage.at_least(1)
    words = next(phrase for least, phrase in _LIKELIHOODS if round(hit, 2) >= least) + " hit"
    if odds.kill_chance and odds.kill_chance >= hit / 2:
        words += ", and could finish it"
    elif hit:
        words += f", for about {odds.damage.mean / hit:.0f} damage"
    return chances_of(odds, words, tag=f"{percent(hit)} hit")


def _shortcuts(
    game: PizzaRobots, state: State, picked: int | None, *, can_shoot: bool
) -> list[Choice]:
    """The two moves that players make most, and ending the turn."""
    rival = nearest_rival(state) if picked is None else picked
    toward = "Go closer" if len(state.standing) == 2 else f"Go toward {game.names[rival]}"
    choices = [
        Choice(toward, close_in(state, rival), primary=not can_shoot),
        Choice("Back away", back_away(state)),
        Choice("End turn", EndTurn()),
    ]
    return [choice for choice in choices if choice.action]


def _reach(state: State, picked: int | None) -> list[Area]:
    seat = state.seat
    areas = [
        Area("attack", Outline(sight_outline(state, seat)), name="You can shoot this far"),
        Area("move", Outline(move_outline(state, seat)), name="One move"),
    ]
    if picked is not None:
        threat = Outline(sight_outline(state, picked))
        areas.append(Area("danger", threat, picked, "It can shoot here"))
    return areas
