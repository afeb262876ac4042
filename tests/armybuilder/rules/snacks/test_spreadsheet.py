import pytest

from armybuilder.paths import FIXTURES
from armybuilder.rules.labels.amounts import read_amount
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.snacks.spreadsheet import Spreadsheet

HEADER = "name,faction,serving_g,pieces_per_serving,fat_g,sodium_mg\n"
TWIST = Label(
    name="Twist",
    faction="chips",
    serving_g=30.5,
    pieces_per_serving=5,
    per_100g={"fat_g": 2.125, "sodium_mg": 1240},
    source="typed",
)


def rows_of(text):
    return [row for _, row in Spreadsheet(text).labels()]


def test_the_pantrys_own_file_gives_the_pantry():
    assert rows_of((FIXTURES / "pantry.csv").read_text(encoding="utf-8")) == pantry_labels()


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "Twist,chips,30.5,5,2.125,1240\n",
        HEADER + 'Twist,Chip Canyon Mercenaries,30.5 g,5,2.125,"1,240"',
        HEADER.replace(",", ";") + "Twist;CHIPS;30,5;5;2,125;1.240\r\n;;;;;\r\n",
        HEADER.replace(",", "\t") + " Twist \tchips\t30,5\t5\t2,125\t1 240\r",
        "\ufeffClub snacks\n\n" + HEADER + "\nTwist,chips,30.5,5.0,2.125,1.24E+03,\n" + HEADER,
        "Sodium (mg), Fat g,NAME,Faction,Serving g,Pieces per serving\n"
        "1240,2.125,Twist,chips,30.5,5",
    ],
)
def test_however_a_sheet_is_saved_it_gives_the_same_label(text):
    assert rows_of(text) == [TWIST]


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ('Twist,chips,30,5,2,"1,240"', "two ways"),
        ("Twist,chips,30,5,2,5,1240", "more cells than the header"),
        ("Twist,chips,-30,5,2,12", "serving_g: “-30” is not a number"),
        ("Twist,chips,30,5,inf,12", "fat_g"),
        ("Twist,chips,30,5,2,1.2 g", "not a number of mg"),
        ("Twist,chips,30,501,2,12", "500"),
        ("Twist,pirates,30,5,2,12", "“pirates” is not one of"),
        ("T" * 101 + ",chips,30,5,2,12", "100 characters"),
        ("Total,,30,5,2,12", "no figures of one snack"),
        (",chips,30,5,2,12", "no name"),
        ('"Twist,chips,30,5,2,12\nChip,chips,30,5,2,12', "quotation mark"),
    ],
)
def test_a_bad_row_says_what_is_wrong_with_it(row, complaint):
    [error] = rows_of(HEADER + row)
    assert complaint in str(error)


def test_a_club_may_add_barcodes_and_allergens_and_leave_the_faction_to_be_guessed():
    sheet = Spreadsheet("name,kcal,barcode,allergens,shelf\nFudge,400,012345678905,Milk; soy,3")
    [(_, label)] = sheet.labels()
    assert (label.faction, label.barcode) == ("confection", "0012345678905")
    assert label.allergens == ("soybeans", "milk")
    assert sheet.ignored_columns == ["shelf"]


@pytest.mark.parametrize(
    ("text", "amount"),
    [("2,5", 2.5), ("<0.5 g", 0.5), ("1 1/2", 1.5), ("1½", 1.5), ("trace", 0), (" n/a ", None)],
)
def test_amounts_are_read_as_labels_print_them(text, amount):
    assert read_amount(text, "g") == amount
