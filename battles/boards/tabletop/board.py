"""What the boards of the two games with armies have in common."""

from collections.abc import Sequence
from typing import Any

from armybuilder.forms.army_picker import describe_army
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.labels import labels_in
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.labels.label import Label
from battles.boards.base import Board


class TabletopBoard(Board):
    def describe_entry(self, entry: Army) -> str:
        return describe_army(entry)

    def entry_problems(self, entry: Army, house_rules: Any) -> Sequence[str]:
        return [problem.text for problem in roster_of(entry).problems]

    def snacks(self, entry: Army) -> Sequence[Label]:
        return labels_in(entry)
