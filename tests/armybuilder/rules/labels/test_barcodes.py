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


@pytest.mark.parametrize(
    "pasted",
    [
        "(01)03017620422003",
        " (01) 0 3017620 42200 3 (17)270101(10)AB-1",
        "(10)AB1(01)03017620422003",
        "0103017620422003",
        "]d2010301762042200317270101",
        "https://id.gs1.org/01/03017620422003/10/AB1?17=270101",
        "HTTPS://EXAMPLE.COM/SNACKS/01/3017620422003",
        "https://world.openfoodfacts.org/product/3017620422003/nutella-1000",
        "Look: fr.openfoodfacts.org/produit/3017620422003#panel",
        "https://world.openfoodfacts.org/api/v2/product/3017620422003.json",
        "https://de.openfoodfacts.org/cgi/product.pl?type=edit&code=3017620422003",
    ],
)
def test_a_gs1_string_or_a_product_link_gives_its_barcode(pasted):
    assert read_barcode(pasted) == "3017620422003"


@pytest.mark.parametrize(
    "pasted",
    ["(01)03017620422004", "(17)270101", "https://example.com/2026/01/3017620422003-ways-to-win"],
)
def test_other_strings_and_links_give_none(pasted):
    assert read_barcode(pasted) is None
