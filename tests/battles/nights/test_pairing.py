"""Pairings by property, against a search of every way to pair a small field."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.nights.rules.limits import NightError
from battles.nights.rules.pairing import all_against_all_round, rounds_to_meet_all, swiss_round
from battles.nights.rules.standings import Meeting, standings


def played(pairs, rng):
    results = ["first", "draw", "second"]
    return [Meeting(a, b, rng.choice(results) if b else "first") for a, b in pairs]


def every_round(players):
    if not players:
        yield []
        return
    first, *rest = players
    for other in rest:
        for more in every_round([each for each in rest if each != other]):
            yield [(first, other), *more]


def repeats(pairs, meetings):
    """Second byes, which are worse, and rematches."""
    met = Counter(frozenset(meeting[:2]) for meeting in meetings)
    byes = sum(met[frozenset(pair)] for pair in pairs if None in pair)
    return byes, sum(met[frozenset(pair)] for pair in pairs) - byes


@given(st.lists(st.sets(st.integers(1, 8), min_size=2), max_size=9), st.integers(0, 999))
def test_swiss_repeats_as_little_as_can_be_whoever_comes_and_goes(attendance, seed):
    rng, meetings = Random(seed), []
    for present in map(sorted, attendance):
        pairs = swiss_round(present, meetings, rng)
        seats = present + [None] * (len(present) % 2)
        assert Counter(player for pair in pairs for player in pair) == Counter(seats)
        assert repeats(pairs, meetings) == min(repeats(way, meetings) for way in every_round(seats))
        meetings += played(pairs, rng)


@pytest.mark.parametrize("count", [3, 4, 5, 6, 7, 8])
def test_swiss_never_pairs_a_small_field_into_a_corner(count):
    players = range(1, count + 1)
    for rng in map(Random, range(20)):
        meetings = []
        for _ in range(count - 1 + count % 2):
            pairs = swiss_round(players, meetings, rng)
            assert repeats(pairs, meetings) == (0, 0)
            meetings += played(pairs, rng)


def test_winners_meet_winners_until_one_of_64_is_unbeaten():
    players, meetings, rng = range(1, 65), [], Random(0)
    for _ in range(6):
        meetings += [Meeting(*pair, "first") for pair in swiss_round(players, meetings, rng)]
    wins = Counter(row.wins for row in standings(players, meetings))
    assert [wins[n] for n in range(7)] == [1, 6, 15, 20, 15, 6, 1]


@pytest.mark.parametrize("seed", range(5))
def test_the_bye_goes_to_the_last_but_not_to_somebody_who_has_just_come(seed):
    meetings = [Meeting(1, 2, "first"), Meeting(3, 4, "draw")]
    assert swiss_round([1, 2, 3, 4, 5], meetings, Random(seed))[-1] == (2, None)


@pytest.mark.parametrize("count", range(2, 11))
def test_all_meet_once_in_the_fewest_rounds(count):
    players, meetings = range(1, count + 1), []
    rounds = count - 1 + count % 2
    for number in range(1, rounds + 1):
        assert rounds_to_meet_all(players, meetings) == rounds - number + 1
        pairs = all_against_all_round(players, meetings, number)
        assert len({player for pair in pairs for player in pair}) == count - count % 2
        meetings += played(pairs, Random(0))
    assert sorted(meeting[:2] for meeting in meetings) == [*combinations(players, 2)]


@given(st.sets(st.integers(1, 8), min_size=2), st.sets(st.integers(1, 8), min_size=2))
def test_all_who_stay_meet_once_after_arrivals_and_departures(early, late):
    meetings, number = played(all_against_all_round(sorted(early), [], 1), Random(0)), 1
    while rounds_to_meet_all(sorted(late), meetings):
        number += 1
        meetings += played(all_against_all_round(sorted(late), meetings, number), Random(0))
    met = Counter(meeting[:2] for meeting in meetings)
    assert {met[pair] for pair in combinations(sorted(late), 2)} == {1}


@pytest.mark.parametrize(("count", "why"), [(1, "at least two"), (257, "256 players at most")])
def test_too_few_or_too_many_are_refused(count, why):
    with pytest.raises(NightError, match=why):
        swiss_round(range(1, count + 1), [], Random(0))


def places(players, *meetings):
    return [row[:4] for row in standings(players, [Meeting(*each) for each in meetings])]


def test_a_tie_goes_to_the_harder_opponents():
    games = [(1, 2, "first"), (3, 4, "first"), (1, 3, "first"), (2, None, "first"), (4, 5, "")]
    # 2 and 3 have both lost to 1, but a bye is nobody, and 4 has no points: they share.
    assert places([1, 2, 3, 4], *games) == [(1, 1, 6, 6), (2, 2, 3, 6), (3, 2, 3, 6), (4, 4, 0, 3)]
    assert places([2, 3], *games, (4, 5, "draw")) == [(3, 1, 3, 7), (2, 2, 3, 6)]


def test_a_tie_between_equals_goes_to_who_beat_whom():
    wins = [(2, 1), (1, 3), (1, 4), (2, 3), (4, 2), (3, 4)]
    table = places([1, 2, 3, 4], *((*pair, "first") for pair in wins))
    assert table == [(2, 1, 6, 12), (1, 2, 6, 12), (3, 3, 3, 15), (4, 4, 3, 15)]
