"""What Worm and Breakaway share."""

from abc import ABC, abstractmethod
from collections import Counter

from armybuilder.rules.wording import dice
from battles.engine.contract import ReactionKind
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Decision, Reply, Rule
from battles.games.warmunchies.state import Batch, Ref, Unit


class Splitting(Rule, ABC):
    """A damaged model becomes several fresh ones, which do not split again."""

    decision = Decision(
        "damaged",
        "split",
        ReactionKind("Split a damaged model"),
        Reply("Split it", "Small fresh pieces, which cannot shoot as far", "Always split"),
        Reply("Keep it whole", "It stays one damaged piece", "Never split"),
    )

    @abstractmethod
    def shares(self, field: Field, unit: Unit, model: Batch) -> list[int]:
        """The dice of each model that this one would become."""

    def question(self, field: Field, ref: Ref) -> str | None:
        unit = field.units[ref.unit]
        model = unit.sections[ref.section][0]
        if model.cut or model.dice == model.full:
            return None
        if len(shares := self.shares(field, unit, model)) < 2:
            return None
        return (
            f"Split the model that is down to {dice(model.dice)} "
            f"into {len(shares)}, with {dice(sum(shares))} in all?"
        )

    def accept(self, field: Field, ref: Ref) -> None:
        unit = field.units[ref.unit]
        model, *others = unit.sections[ref.section]
        shares = self.shares(field, unit, model)
        grams = model.grams / len(shares)
        pieces = [
            Batch(model.part, count, each, each, grams, cut=True)
            for each, count in Counter(shares).items()
        ]
        unit.set_section(ref.section, (*pieces, *others))
        text = f"a model of {field.section_name(ref)} split into {len(shares)}."
        gained = sum(shares) - model.dice
        field.cite(self, unit, text, kind="heal", amount=gained)
