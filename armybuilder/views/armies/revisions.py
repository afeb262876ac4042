"""Telling when the builder page is behind: it sends the revision of the army that it shows."""

from django.http import HttpRequest

from armybuilder.models import Army
from armybuilder.rules.armies.validation import ArmyError

CHANGED_ELSEWHERE = "This army has been changed elsewhere. Here it is as it stands: try again."


def compare_revisions(request: HttpRequest, army: Army) -> None:
    """Call this before editing the army."""
    shown = request.headers.get("Army-Revision", army.revision)
    vars(request)["_is_behind"] = shown != army.revision


def is_behind(request: HttpRequest) -> bool:
    return bool(vars(request).get("_is_behind"))


def refuse_if_behind(request: HttpRequest) -> None:
    """For an edit that goes by position, and so might land on something else."""
    if is_behind(request):
        raise ArmyError(CHANGED_ELSEWHERE)
