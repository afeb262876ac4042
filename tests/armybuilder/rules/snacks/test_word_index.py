import pytest

from armybuilder.rules.snacks.word_index import WordIndex

TEXTS = [" kit kat", " kat kit", " kitten", "", " kit", " katze", " kit kat", " ハリボー"]


@pytest.mark.parametrize(
    ("terms", "lacking", "expected"),
    [
        ([], (), [0, 1, 2, 3, 4, 5, 6, 7]),
        ([("kit",)], (), [0, 1, 2, 4, 6]),
        ([("kit ",)], (), [0, 1, 4, 6]),
        ([("kit ka",)], (), [0, 6]),  # Not in another order, nor from one text into the next.
        ([("kit ka ",)], (), []),
        ([("kit",), ("kat",)], (), [0, 1, 6]),
        ([("kitt", "katz")], (), [2, 5]),
        ([("kit",)], ("kat ",), [2, 4]),
        ([("ハ",)], (), [7]),
        ([("it",)], (), []),
    ],
)
def test_a_term_is_the_start_of_some_words_or_whole_words(terms, lacking, expected):
    assert WordIndex(TEXTS).having(terms, lacking).nonzero()[0].tolist() == expected
