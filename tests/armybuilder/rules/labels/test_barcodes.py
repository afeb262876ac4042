import pytest

from armybuilder.rules.labels.barcodes import forms_of, has_check_digit, read_barcode


@pytest.mark.parametrize(
    ("typed", "normal"),
    [
        ("012345678905", "0012345678905"),
        ("0 12345-67890 5", "0012345678905"),
        ("00012345678905", "0012345678905"),
        ("１２３４５６７０", "12345670"),
        ("418930", "00418930"),
        ("0000012345670", "12345670"),
        ("14000000000010", "14000000000010"),
        *((text, None) for text in ("", "123", "0000", "9" * 25, "12e45678", "../1234")),
    ],
)
def test_barcodes_are_normalised_as_open_food_facts_files_them(typed, normal):
    assert read_barcode(typed) == normal


@pytest.mark.parametrize(
    ("upc_e", "upc_a"),
    [
        ("04252614", "0042100005264"),
        ("01234531", "0012300000451"),
        ("01234543", "0012340000053"),
        ("01234565", "0012345000065"),
    ],
)
def test_upc_e_and_upc_a_are_each_others_twin(upc_e, upc_a):
    assert forms_of(upc_e) == [upc_e, upc_a]
    assert forms_of(upc_a) == [upc_a, upc_e]


def test_other_barcodes_have_no_twin():
    for barcode in ("4000000000013", "0012345678905", "96385074"):
        assert forms_of(barcode) == [barcode]


def test_a_wrong_check_digit_is_noticed():
    assert has_check_digit("04252614")
    assert not has_check_digit("4000000000014")
