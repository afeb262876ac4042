import pytest

from armybuilder.rules.labels.prices import money, read_price


@pytest.mark.parametrize(
    ("typed", "cents", "currency"),
    [
        ("$1.99", 199, "$"),
        ("1,99 €", 199, "€"),
        ("1,99\N{NO-BREAK SPACE}€", 199, "€"),
        ("1€99", 199, "€"),
        (" eur 2 ", 200, "€"),
        ("99p", 99, "£"),
        ("50¢", 50, ""),
        ("$.99", 99, "$"),
        ("2.5", 250, ""),
        ("25,- kr", 2500, "kr"),
        ("CHF 1'200.50", 120050, "CHF"),
        ("R$ 4,50", 450, "R$"),
        ("￥1,250", 125000, "¥"),
        ("₹20", 2000, "₹"),
        ("0", 0, ""),
    ],
)
def test_a_price_is_read_as_people_write_it(typed, cents, currency):
    assert read_price(typed) == (cents, currency)
    assert read_price(money(cents, currency)) == (cents, currency)


@pytest.mark.parametrize("typed", ["-1.99", "-$1.99", "$-1.99", "−1,99 €"])
def test_a_negative_price_is_refused_as_one(typed):
    with pytest.raises(ValueError, match="cannot be negative"):
        read_price(typed)


@pytest.mark.parametrize("typed", ["", "cheap", "200 g", "$1.99 €", "2 for $3", "1.9999", "<b>1"])
def test_what_is_no_price_is_refused_with_an_example(typed):
    with pytest.raises(ValueError, match=r"Write it like \$1.99"):
        read_price(typed)
