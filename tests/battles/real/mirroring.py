"""An online battle, played again at a real table by people who measure its positions."""

from battles.engine.contract import Outcome
from battles.engine.dice import ScriptedDice, SeededDice
from battles.engine.real.actions import Faces, Pick, UseDice
from battles.engine.real.questions import WhichFaces


class Mirror:
    """A subclass plays each online action at the real table, and answers its questions."""

    terrain_dice_first = 0  # How many lay the online terrain, before the roll-off.

    def __init__(self, online, real_type, seed):
        self.online, self.real = online, real_type(online.setup)
        self.dice = SeededDice(str(seed))
        self.state, _ = online.start(self.dice)
        opening = ScriptedDice(face for _, face in self.dice.history[self.terrain_dice_first :])
        self.table, _ = self.real.start(opening)
        self.used = self.dice.rolled
        self.events, self.real_events = [], []
        self.tap(UseDice("faces"))

    @property
    def is_over(self):
        return isinstance(self.online.prompt(self.state), Outcome)

    def tap(self, action):
        """The phone is given no dice, so every face is one that was rolled online."""
        while action is not None:
            self.table, events = self.real.apply(self.table, action, ScriptedDice())
            self.real_events += events
            action = self.table.attempt and self._reply(self.table.attempt.question)

    def _reply(self, question):
        if not isinstance(question, WhichFaces):
            return self.answer(question)
        first, self.used = self.used, self.used + question.count
        return Faces(tuple(face for _, face in self.dice.history[first : self.used]))

    def check(self):
        assert self.used == self.dice.rolled
        assert meals(self.real_events) == meals(self.events)
        assert self.standing(self.table.game) == self.standing(self.state)
        if self.is_over:
            assert self.real.prompt(self.table) == self.online.prompt(self.state)


def meals(events):
    return [(event.piece, event.meal) for event in events if event.meal]


def mission_of(state):
    objectives = state.objectives
    piles = [(site.name, site.sprinkles, site.holder) for site in objectives.sites]
    return piles, objectives.scores, objectives.bearers, objectives.chiefs, state.jars


def picking(question, ids):
    """Those of them that the question offers, in their order."""
    offered = {each.unit for each in question.among}
    return Pick(tuple(id for id in ids if id in offered))


def surveying(question, survey, sites):
    """It takes the site off `sites`, as two dropped sprinkles may have one name."""
    if "own edge" in question.text:
        found = survey.home(tuple(each.unit for each in question.among))
    else:
        sites.remove(site := next(site for site in sites if f"{site.name}?" in question.text))
        found = survey.near(site)
    return picking(question, (unit.id for unit in found))


def club_rules(seed):
    mission = ("feast", "hold", "raid", "chief")[seed % 4]
    return {"mission": mission, "parry": seed % 3 == 1, "spices": seed % 5 > 2}
