"""Who plays whom next. Each system is a maximum-weight matching, with weights of its own."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

import rustworkx

from battles.nights.rules.limits import NightError, check_player_count
from battles.nights.rules.standings import WIN, Meeting, standings

Pair = tuple[int, int | None]  # None is a bye.
_Met = Counter[frozenset[int | None]]

# What a Swiss round is penalised for. Each outweighs any amount of those below it.
_SECOND_BYE = 10**15
_REMATCH = 10**11
_POINT_OF_BYE = 10**7  # So the bye goes to whoever has fewest.
_WORST = 10**18


def swiss_round(
    players: Sequence[int], meetings: Sequence[Meeting], rng: Random, *, is_last: bool = False
) -> list[Pair]:
    """Players on like points meet. The leaders come first, and any bye last."""
    _check(players, all_against_all=False)
    points = {row.player: row.points for row in standings(players, meetings)}
    met = _times_met(meetings)
    have_played = {player for pair in met for player in pair}

    def penalty(one: int, other: int | None) -> int:
        times = met[frozenset((one, other))]
        if other is not None:
            return times * _REMATCH + (points[one] - points[other]) ** 2
        # Somebody who has only just arrived came to play, so counts as the leader.
        rank = points[one] if one in have_played else max(points.values()) + WIN
        return times * _SECOND_BYE + rank * _POINT_OF_BYE

    pairs = _possible_pairs(rng.sample(players, len(players)))
    weights = {pair: _WORST - penalty(*pair) for pair in pairs}
    chosen = _best_matching(weights)
    if not is_last and not _can_pair_afresh(pairs, met, chosen):
        # Six players can be left as two threes, each of whom has met all the other three.
        others = (_best_matching(weights | {pair: 0}) for pair in chosen)
        fresh = (each for each in others if not any(met[frozenset(pair)] for pair in each))
        chosen = next((each for each in fresh if _can_pair_afresh(pairs, met, each)), chosen)
    return sorted(
        chosen, key=lambda pair: 1 if pair[1] is None else -points[pair[0]] - points[pair[1]]
    )


def all_against_all_round(
    players: Sequence[int], meetings: Sequence[Meeting], number: int
) -> list[Pair]:
    """As many as can be of the pairs who have yet to meet. Whoever is left over rests."""
    _check(players, all_against_all=True)
    # The circle method's pairs are preferred, as they finish in the fewest rounds.
    size = len(players) - 1 + len(players) % 2
    seats = {player: seat for seat, player in enumerate(players)}

    def is_due(one: int, other: int) -> bool:
        total = seats[one] + (seats[one] if seats[other] == size else seats[other])
        return (total - number) % size == 0

    weights: dict[Pair, int] = {pair: 1 + is_due(*pair) for pair in _unmet(players, meetings)}
    return _best_matching(weights)


def rounds_to_meet_all(players: Sequence[int], meetings: Sequence[Meeting] = ()) -> int:
    """The fewest more that all against all can take."""
    if not (unmet := _unmet(players, meetings)):
        return 0
    games_left = Counter(player for pair in unmet for player in pair)
    return max(*games_left.values(), -(-len(unmet) // (len(games_left) // 2)))


def _check(players: Sequence[int], *, all_against_all: bool) -> None:
    if len(players) < 2:
        raise NightError("A round needs at least two players.")
    check_player_count(len(players), all_against_all=all_against_all)


def _times_met(meetings: Sequence[Meeting]) -> _Met:
    return Counter(frozenset((first, second)) for first, second, _ in meetings)


def _unmet(players: Sequence[int], meetings: Sequence[Meeting]) -> list[tuple[int, int]]:
    met = _times_met(meetings)
    return [pair for pair in combinations(players, 2) if not met[frozenset(pair)]]


def _possible_pairs(players: Sequence[int]) -> list[Pair]:
    byes: list[Pair] = [(player, None) for player in players if len(players) % 2]
    return [*combinations(players, 2), *byes]


def _can_pair_afresh(pairs: Sequence[Pair], met: _Met, this_round: Sequence[Pair]) -> bool:
    """Whether the round after this one could have no rematch and no second bye."""
    fresh = {pair: 1 for pair in pairs if not met[frozenset(pair)]}
    for pair in this_round:
        fresh.pop(pair, None)
    return len(_best_matching(fresh)) == len(this_round)


def _best_matching(weights: Mapping[Pair, int]) -> list[Pair]:
    """As many of these pairs as share no player; and of those choices, the heaviest."""
    players = [*dict.fromkeys(player for pair in weights for player in pair)]
    graph: rustworkx.PyGraph[int | None, Pair] = rustworkx.PyGraph()
    nodes = dict(zip(players, graph.add_nodes_from(players), strict=True))
    graph.add_edges_from([(nodes[pair[0]], nodes[pair[1]], pair) for pair in weights])
    edges = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=weights.__getitem__
    )
    return [graph.get_edge_data(*edge) for edge in sorted(edges, key=min)]
