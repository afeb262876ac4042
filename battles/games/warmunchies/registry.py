"""Finding special rules by their ids."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from battles.games.warmunchies.hooks import Decision, Rule


class RuleRegistry(Mapping[str, Rule]):
    def __init__(self, kinds: Iterable[type[Rule]]) -> None:
        self._rules = {kind.id: kind() for kind in kinds}
        self.decisions: dict[str, Decision] = {
            id: rule.decision for id, rule in self._rules.items() if rule.decision
        }
        self.fence_rule = next(rule for rule in self._rules.values() if rule.entry.is_terrain)
        self.rules_for = cache(self._rules_for)

    def __getitem__(self, id: str) -> Rule:
        return self._rules[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def _rules_for(self, ids: frozenset[str]) -> tuple[Rule, ...]:
        """These rules, but for any that another already has: Aircraft stands for Hover too."""
        rules = [rule for id, rule in self._rules.items() if id in ids]
        return tuple(
            rule
            for rule in rules
            if not any(other is not rule and isinstance(other, type(rule)) for other in rules)
        )
