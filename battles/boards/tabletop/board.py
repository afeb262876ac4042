"""What the boards of the two games with armies have in common."""

from collections.abc import Sequence
from typing import Any

from armybuilder.forms.army_picker import describe_army
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.breaches import breaches_of
from armybuilder.rules.armies.formats import Format, format_of, in_format
from armybuilder.rules.armies.labels import labels_in
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.labels.label import Label
from armybuilder.rules.missions import MISSIONS, REACH, SPRINKLES_A_PILE
from battles.boards.base import Board
from battles.engine.battlefield.formats import agreed_format, rules_of
from battles.engine.battlefield.spices import SPICES


class TabletopBoard(Board):
    def describe_entry(self, entry: Army) -> str:
        return describe_army(entry)

    def format(self, house_rules: Any) -> Format | None:
        return agreed_format(self.ruleset.id, house_rules)

    def as_played(self, entry: Army, house_rules: Any) -> Army:
        format = self.format(house_rules)
        return in_format(entry, format) if format else entry

    def entry_problems(self, entry: Army, house_rules: Any) -> Sequence[str]:
        if format := self.format(house_rules):
            return breaches_of(entry, format)
        return [problem.text for problem in roster_of(entry).problems]

    def suggested_house_rules(self, entry: Army) -> dict[str, Any]:
        return rules_of(format_of(entry), self.ruleset.game.house_rules_type)

    def rulebook(self) -> dict[str, Any]:
        return {
            "missions": MISSIONS,
            "reach": REACH,
            "sprinkles_a_pile": SPRINKLES_A_PILE,
            "spices": SPICES.values(),
        }

    def snacks(self, entry: Army) -> Sequence[Label]:
        return labels_in(entry)
