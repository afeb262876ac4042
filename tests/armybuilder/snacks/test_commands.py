import gzip
import io
import json

import pytest
from django.core.management import CommandError, call_command

from armybuilder.models import Snack
from armybuilder.snacks import import_files, importing
from armybuilder.snacks.openfoodfacts import dump
from tests.openfoodfacts_stand_in import BEARS, CRISPS, PRODUCTS, UNKNOWN, product

PASTA = product("12345670", "Penne", {"fat": 1}, categories_tags=["en:a", "en:b", "en:pastas"])


@pytest.fixture(autouse=True)
def prepared(db, monkeypatch):
    for command in ("snack", "import_snacks"):
        monkeypatch.setattr(f"armybuilder.management.commands.{command}.prepare_database", dict)


def run(*arguments):
    call_command(*map(str, arguments), stdout=(output := io.StringIO()))
    return json.loads(output.getvalue()) if "--json" in arguments else output.getvalue()


def lines(*rows):
    return b"".join(
        (row if isinstance(row, bytes) else json.dumps(row).encode()) + b"\n" for row in rows
    )


def many_rows(count):
    return lines(*({**PRODUCTS[BEARS], "code": str(10**12 + number)} for number in range(count)))


def test_snack_prints_the_label_and_both_stat_lines(service):
    text = run("snack", "0 12345 67890 5")
    assert "Warmunchies: 1 die, costs 5 g" in text  # Two bears of 2.5 g.
    assert "3 hp, costs 9 kcal" in text  # 102 kcal over 12 pieces.
    assert "ODbL" in text


def test_snack_as_json_has_the_army_files_snack_and_what_is_missing(service):
    report = run("snack", CRISPS, "--json")
    assert report["barcode"] == CRISPS
    assert report["snack"]["pieces_per_serving"] is None
    assert report["snack"]["per_100g"]["sodium_mg"] == 600
    assert report["warnings"] == ["How many pieces make 30 g?"]


@pytest.mark.parametrize(("typed", "refusal"), [(UNKNOWN, "Not found"), ("oreo", "not a barcode")])
def test_snack_refuses_in_one_line(service, typed, refusal):
    with pytest.raises(CommandError, match=refusal):
        run("snack", typed)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_dump_gives_its_snacks_and_reports_its_bad_rows(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(dump, "LONGEST_LINE", 2000)
    rows = [PRODUCTS[BEARS], b"{oops", PASTA, b"", b"[1]", {"code": "x"}, b"x" * 5000]
    (file := tmp_path / "dump").write_bytes(pack(lines(*rows, PRODUCTS[CRISPS])))

    report = run("import_snacks", file, "--json")

    assert (report["added"], report["not_snacks"], report["bad_rows"]) == (2, 1, 4)
    assert [problem.split(":")[0] for problem in report["problems"]] == [
        f"dump, line {line}" for line in (2, 5, 6, 7)
    ]
    assert "1 added, 0 updated, 2 unchanged" in run("import_snacks", file, "--all")


def test_an_interrupted_import_keeps_its_work_and_a_second_run_finishes(tmp_path, monkeypatch):
    (file := tmp_path / "dump.jsonl").write_bytes(many_rows(9))

    def interrupted(*arguments, **options):
        yield from list(dump.read_dump(*arguments, **options))[:5]
        raise KeyboardInterrupt

    monkeypatch.setattr(import_files, "BATCH", 2)
    with monkeypatch.context() as patch:
        patch.setattr(import_files, "read_dump", interrupted)
        with pytest.raises(CommandError, match=r"Stopped\. 5 added"):
            run("import_snacks", file)
    assert "4 added, 0 updated, 5 unchanged" in run("import_snacks", file)


def test_a_large_file_is_read_by_another_process_with_the_same_report(tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "LARGE_FILE", 0)
    (file := tmp_path / "dump").write_bytes(lines(PRODUCTS[BEARS], b"{oops", PASTA))
    report = run("import_snacks", file, "--all", "--json")
    assert (report["added"], report["bad_rows"]) == (2, 1)
    assert report["problems"][0].startswith("dump, line 2")


@pytest.mark.parametrize("large", [0, 2**30], ids=["in another process", "in this one"])
def test_a_download_that_was_cut_short_says_so_and_keeps_its_first_rows(
    tmp_path, monkeypatch, large
):
    monkeypatch.setattr(importing, "LARGE_FILE", large)
    packed = gzip.compress(many_rows(300))
    (file := tmp_path / "dump.jsonl.gz").write_bytes(packed[:-100])
    with pytest.raises(CommandError, match="cut short"):
        run("import_snacks", file)
    assert Snack.objects.count() > 200


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_clubs_spreadsheet_imports_as_it_was_saved(tmp_path, encoding):
    text = "name;serving_g\nCrème brûlée;12,5\nCrème brûlée;99\n"
    (file := tmp_path / "club.csv").write_text(text, encoding=encoding)
    assert "line 3: line 2 has Crème brûlée with other figures" in run("import_snacks", file)
    assert Snack.objects.get().label.serving_g == 12.5


def test_utf_8_is_never_mistaken_for_another_encoding(tmp_path):
    (file := tmp_path / "club.csv").write_text(
        "name,brand,kcal\n磷沟弓感,Nestlé,1", encoding="utf-8"
    )
    run("import_snacks", file)
    assert Snack.objects.get().label.brand == "Nestlé"


@pytest.mark.parametrize("content", [None, b"", b"a,b\n1,2", bytes(range(256))])
def test_a_file_that_is_missing_or_of_another_kind_is_refused(tmp_path, content):
    file = tmp_path / "snacks.csv"
    if content is not None:
        file.write_bytes(content)
    with pytest.raises(CommandError, match=r"Cannot (read|import) .*snacks\.csv"):
        run("import_snacks", file)
