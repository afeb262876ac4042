"""The Confection Confederation and the Wonka Bandits."""

from armybuilder.rules.rulesets.warmunchies.special_rules import Change
from battles.engine.geometry import INCH
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.state import Unit


class Crunchy(Rule):
    id = "crunchy"

    def defending(self, attack: Attack) -> Change:
        return Change(rerolls_each=1)


class Taffy(Rule):
    id = "taffy"
    stops_flight = True


class Caramel(Taffy):
    id = "caramel"
    pins_within = 6 * INCH


class ListenToMe(Rule):
    id = "listen_to_me"

    def turn_ends(self, field: Field, unit: Unit) -> None:
        if unit.seat != field.state.seat or unit.boarded or unit.attacked:
            return
        for ref in unit.refs:
            model, *others = unit.sections[ref.section]
            if model.dice < model.full and not field.ground.has_moved(field, unit):
                unit.set_section(ref.section, (model._replace(dice=model.dice + 1), *others))
                text = f"{field.section_name(ref)} rested, and got 1 die back."
                field.cite(self, unit, text, kind="heal", amount=1)
                return


RULES = (Crunchy, Taffy, Caramel, ListenToMe)
