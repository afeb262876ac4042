import doctest

from tests.server import ROOT


def test_the_examples_in_the_docs_give_what_they_show(monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile("docs/python.md", module_relative=False)
    assert results.attempted > 20
    assert results.failed == 0
