from armybuilder.rules.snacks.vocabulary import MOST_SOUNDING_ALIKE, Vocabulary


def test_words_that_sound_the_same_or_start_so_are_found():
    vocabulary = Vocabulary(["doritos", "dortmund", "donut", "fritos"])
    assert vocabulary.sounding_like("dorritoes") == {"doritos", "dortmund"}
    assert vocabulary.sounding_like("zebra") == set()


def test_a_word_that_sounds_the_same_is_never_crowded_out():
    longer = [f"doritb{'a' * length}" for length in range(2 * MOST_SOUNDING_ALIKE)]
    alike = Vocabulary([*longer, "doritos"]).sounding_like("dorritoes")
    assert "doritos" in alike
    assert len(alike) == MOST_SOUNDING_ALIKE


def test_a_later_vocabulary_gains_and_loses_words():
    earlier = Vocabulary(["doritos", "dortmund"])
    later = Vocabulary(["doritos", "dorito"], earlier)
    assert later.sounding_like("dorritoes") == {"doritos", "dorito"}
    assert earlier.sounding_like("dorritoes") == {"doritos", "dortmund"}
