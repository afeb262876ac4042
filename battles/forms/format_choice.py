"""The format that a battle with armies is set up from."""

from typing import NamedTuple
from urllib.parse import urlencode

from armybuilder.rules.armies.army import Army, RulesetId
from armybuilder.rules.armies.format_codes import code_of, read_format
from armybuilder.rules.armies.format_words import summary_of
from armybuilder.rules.armies.formats import Format, built_in_formats, format_of
from armybuilder.rules.armies.validation import ArmyError


class FormatLink(NamedTuple):
    title: str
    query: str
    is_chosen: bool


class FormatChoice:
    """The one that `code` names, or else that of the first seat's army, or else the original."""

    def __init__(
        self, ruleset: RulesetId, code: str, army: Army | None, query: dict[str, str]
    ) -> None:
        self._query = query
        self._offered = [*built_in_formats(ruleset).values(), *([format_of(army)] if army else [])]
        self.format: Format = self._offered[-1 if army else 0]
        self.refusal = ""
        try:
            self.format = read_format(code, ruleset) if code else self.format
        except ArmyError as error:
            self.refusal = str(error)

    @property
    def code(self) -> str:
        return code_of(self.format)

    @property
    def summary(self) -> str:
        return summary_of(self.format)

    @property
    def links(self) -> list[FormatLink]:
        return [
            FormatLink(
                each.title, urlencode(self._query | {"format": code_of(each)}), each == self.format
            )
            for each in dict.fromkeys([*self._offered, self.format])
        ]
