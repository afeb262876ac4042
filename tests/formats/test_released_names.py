"""Each name that a release offered still imports, and takes the arguments that it took."""

import inspect
import pkgutil
from pathlib import Path

import pytest

# A line is "module:Name.attribute(its, parameters)".
OFFERED = [
    line for file in Path(__file__).parent.glob("v*/python-names.txt") for line in file.open()
]


def breach(line):
    name, _, parameters = line.strip().removesuffix(")").partition("(")
    try:
        found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return f"{name} is gone"
    if parameters:
        taken = [each for each in inspect.signature(found).parameters if each != "self"]
        if [each for each in taken if each in parameters.split(", ")] != parameters.split(", "):
            return f"{name} no longer takes {parameters}"
    return None


def test_every_released_name_is_still_there():
    assert len(OFFERED) > 300
    assert list(filter(None, map(breach, OFFERED))) == []


def test_an_old_path_gives_the_very_same_class():
    from armybuilder.rules import army as old
    from armybuilder.rules.armies.army import Army
    from battles import models

    assert old.Army is Army
    assert models.Keepsake is models.SavedEntry


def test_a_name_that_never_existed_is_still_an_error():
    with pytest.raises(ImportError):
        from armybuilder.rules.army import Navy  # noqa: F401
