import pytest
from django.forms import ValidationError

from armybuilder.forms.snack_fields import WholeAmountField
from armybuilder.rules.labels.amounts import is_weight, read_amount

OUNCE = 28.35
READINGS = {
    "g": {
        **{"less than 1g": 1, "Less than 0,5 g": 0.5, "<1g": 1, "≤ 1 g": 1, "ca. 30 g": 30},
        **{"1 oz (28g)": 28, "28g (1 oz)": 28, "1 oz/30 g": 30, "1 OZ. (28 G)": 28, "(28g)": 28},
        **{"1 kg": 1000, "1,5 kg": 1500, "7 oz": 7 * OUNCE, "1½ oz": 1.5 * OUNCE},
        **{"1 lb 2 oz": 18 * OUNCE, "NET WT 1 lb (16 oz) 454g": 454, "30 grams": 30, "33 cl": 330},
        **{"12 fl. oz (355 mL)": 355, "100 ml (65 g)": 65, "1/4 cup (40g)": 40, "8g 10%": 8},
        **{"1 oz (28g/about 15 chips)": 28, "2 cookies, 29 g": 29},
    },
    "mg": {"30mg 2%": 30, "less than 5mg": 5},
    "µg": {"2mcg": 2, "2 µg": 2},
    "kcal": {"110 Calories": 110, "2092 kJ / 501 kcal": 501, "2 092 kJ": 500},
    "%": {"10%": 10, "10 % DV": 10, "<2%": 2, "30mg 2%": 2},
    "pieces": {
        **{"about 15": 15, "About 15 chips": 15, "approx. 15 pcs": 15, "~15": 15, "two": 2},
        **{"1 oz (28g/about 15 chips)": 15, "1/3 bar": 1 / 3, "12 M&M's": 12, "15 pieces": 15},
    },
    "inches": {'6"': 6, "6,5″": 6.5, "6 in": 6, "12.7 cm": 5},
    "": {"about 3": 3, "1 046": 1046, ".5": 0.5, "5.": 5},
}
UNCLEAR = {
    "g": [
        *("2-3 g", "2 to 3 g", "2 x 25 g", "25 g x 2", "2 bars, 20 g each", "2 bars of 20 g"),
        *("1 oz (280 g)", "20 g 22 g", "15 chips", "1 cup", "10%", "-1 oz", "about", "1,250 kg"),
        *("more than 5 g", "1/0 g", "5 g per 100 g"),
    ],
    "pieces": ["28 g", "1 cup", "2 or 3", "2 dozen", "one half", "2k", "twenty two", "1 bag"],
    "mg": ["1.2 g"],
    "": ["7 oz", "2 cookies (28 g)"],
}


@pytest.mark.parametrize("unit", READINGS)
def test_what_packs_and_people_write(unit):
    read = {text: read_amount(text, unit) for text in READINGS[unit]}
    assert read == pytest.approx(READINGS[unit])


@pytest.mark.parametrize("unit", UNCLEAR)
def test_what_is_unclear_is_refused(unit):
    for text in UNCLEAR[unit]:
        with pytest.raises(ValueError, match=r"not a number|disagree|two ways"):
            read_amount(text, unit)


def test_a_weight_is_told_from_a_count():
    texts = ["7 oz", "about 1 kg", "1,000 g", "7", "7 bears (15 g)", ""]
    assert [text for text in texts if is_weight(text)] == texts[:3]


def test_a_limit_is_a_whole_number_in_any_unit():
    limit = WholeAmountField("Limit", "g", least=1)
    typed = ["250", "1 kg", "1.5 kg", "7 oz", "1,000", "1.000 g", ""]
    assert [*map(limit.clean, typed)] == [250, 1000, 1500, 198, 1000, 1000, None]
    for text in ("2.5", "0", "1,250 kg"):
        with pytest.raises(ValidationError):
            limit.clean(text)
