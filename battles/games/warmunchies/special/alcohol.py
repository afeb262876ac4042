"""The Alcohol Alliance and Bud's Domain."""

from armybuilder.rules.rulesets.warmunchies.special_rules import Change
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.state import Batch, Harm


class PartyTime(Rule):
    id = "party_time"

    def extra_dice(self, model: Batch) -> int:
        return model.full - model.dice


class Cocktail(Rule):
    id = "cocktail"
    ignores_cover = True


class Malted(Rule):
    id = "malted"

    def defending(self, attack: Attack) -> Change | None:
        return Change(each=1) if attack.sheltered else None


class HailToTheKing(Rule):
    id = "hail_to_the_king"
    punishes_failure = 1

    def was_attacked(self, field: Field, attack: Attack, damage: int) -> None:
        if not damage and not attack.burst:
            attacker, king = attack.attacker, attack.defender.unit
            text = f"{field.section_name(attacker.ref)} must pay for doing no damage."
            field.cite(self, king, text, target=attacker.unit.piece)
            field.then(Harm(attacker.ref, self.punishes_failure, king.id))


RULES = (PartyTime, Cocktail, Malted, HailToTheKing)
