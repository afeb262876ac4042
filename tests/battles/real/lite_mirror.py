"""Warmunchies Lite online, mirrored at a real table."""

from math import ceil
from random import Random

from battles.engine.battlefield.objectives import Site
from battles.engine.contract import Setup
from battles.engine.geometry import INCH
from battles.engine.real.actions import Distance, Pick, Say
from battles.games.lite import RULESET, club
from battles.games.lite.actions import AdvanceAll, Cast, Deploy, Engage, HoldAll, Move
from battles.games.lite.real.game import MoveByHand
from battles.games.lite.state import HouseRules
from tests.battles.real.mirroring import Mirror, club_rules, mission_of, picking, surveying


class LiteMirror(Mirror):
    def play(self, action):
        """One order at a time, so nothing moves during an attack or a spell."""
        self.sites = list(self.state.objectives.sites)
        self.state, events = self.online.apply(self.state, action, self.dice)
        self.events += events
        self.field = self.online.field(self.state)
        # What is dropped and picked up in one action is in neither state, and lies where it fell.
        self.sites += _dropped(self.field, events)
        self.tap(MoveByHand(action.squad) if isinstance(action, Move) else action)
        self.check()

    def answer(self, question):
        field = self.field
        if "The round ends" in question.text:
            return surveying(question, club.survey(field), self.sites)
        one, *others = (field.fighters[index] for index in question.about)
        match question.topic:
            case "gap" | "spell_gap":
                return Distance(max(0, ceil(one.gap_to(*others))) / INCH)
            case "cover":
                return Say(field.table.gives_cover(one.at, others[0].at))
            case "near":
                near = filter(one.in_spell_range, field.fighters)
            case "dispel":
                near = (each for each in field.fighters if each.in_spell_range(one))
            case _:
                among = (field.fighters[each.unit] for each in question.among)
                return Pick((min(among, key=one.gap_to).index,))
        return picking(question, (each.index for each in near))

    def standing(self, state):
        squads = [(it.hp, it.acted, it.effects, it.conjured_kcal, it.spices) for it in state.squads]
        return squads, state.seat, state.round, mission_of(state)


def _dropped(field, events):
    for event in events:
        if "dropped a sprinkle" in event.text:
            squad = field.fighters[int(event.piece)]
            yield Site(f"the sprinkle that {squad.name} dropped", squad.at)


def mirror_battle(armies, seed, until=lambda mirror: False):
    """Orders are given at random, and spells for choice. It is checked after each."""
    rules = HouseRules(generous_spells=seed % 2 == 0, **club_rules(seed))
    game, rng = RULESET.game(Setup(rules, armies, ("Ann", "Bob"))), Random(seed)
    mirror = LiteMirror(game, RULESET.real_game, seed)
    while not mirror.is_over and not until(mirror):
        options = game.options(mirror.state)
        orders = [
            it for it in options if not isinstance(it, Deploy | Engage | AdvanceAll | HoldAll)
        ]
        casts = [order for order in orders if isinstance(order, Cast)]
        mirror.play(rng.choice(casts if casts and rng.random() < 0.7 else orders))
    return mirror


def spells_that_worked(mirror):
    return {event.rule for event in mirror.real_events if event.kind == "cast" and event.amount}
