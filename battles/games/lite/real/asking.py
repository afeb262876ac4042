"""The ground of a real table: what it asks the players."""

from battles.engine.battlefield.bases import TOUCHING
from battles.engine.battlefield.objectives import Survey
from battles.engine.events import Event
from battles.engine.geometry import INCH, Disc, Point, inches
from battles.engine.real.missions import AskedSurvey
from battles.engine.real.players import SOMEWHERE, Players
from battles.engine.real.questions import Band, Candidate, HowFar, Which, YesOrNo
from battles.games.lite.combat import plan_strike
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.ground import Ground

_TOUCHING = Band("Touching", 0)


class Asked(Ground):
    def __init__(self, players: Players) -> None:
        self.players = players

    def attack_gap(self, attacker: Fighter, target: Fighter) -> float:
        reach = attacker.attack_reach
        if reach <= TOUCHING:
            return self._gap(attacker, target, "gap", _TOUCHING)
        near, far = (_needs(attacker, target, gap=gap, cover=False) for gap in (0, reach))
        return self._gap(attacker, target, "gap", *[_TOUCHING] * (near != far), _within(reach))

    def spell_gap(self, caster: Fighter, target: Fighter, reach: int) -> float:
        return self._gap(caster, target, "spell_gap", _within(reach))

    def _gap(self, one: Fighter, other: Fighter, topic: str, *bands: Band) -> int:
        text, about = f"How far is it from {one.name} to {other.name}?", (one.index, other.index)
        return self.players.measure(HowFar(bands, text=text, topic=topic, about=about))

    def has_cover(self, field: Field, attacker: Fighter, target: Fighter) -> bool:
        gap = self.attack_gap(attacker, target)
        bare, covered = (_needs(attacker, target, gap=gap, cover=it) for it in (False, True))
        text = f"Is {target.name} behind tall terrain, as {attacker.name} sees it?"
        about = attacker.index, target.index
        asked = YesOrNo("In cover", "In the open", text=text, topic="cover", about=about)
        return bare != covered and self.players.say_yes(asked)

    def in_spell_range(self, caster: Fighter, squads: list[Fighter]) -> list[Fighter]:
        others = [each for each in squads if each is not caster and caster.spell_reach]
        among = tuple(Candidate(each.index, each.name) for each in others)
        text = f"Who else is within {inches(caster.spell_reach)} of {caster.name}?"
        near = self.players.pick(Which(among, text=text, topic="near", about=(caster.index,)))
        return [each for each in squads if each is caster or each.index in near]

    def reaching(self, caster: Fighter, enemies: list[Fighter]) -> list[Fighter]:
        among = tuple(
            Candidate(each.index, each.name, f"Within {inches(each.spell_reach)}?")
            for each in enemies
            if each.spell_reach
        )
        text = f"Who is near enough to {caster.name} to dispel?"
        near = self.players.pick(Which(among, text=text, topic="dispel", about=(caster.index,)))
        return [each for each in enemies if each.index in near]

    def nearest_first(self, origin: Fighter, squads: list[Fighter], count: int) -> list[Fighter]:
        left, nearest = {each.index: each for each in squads}, list[Fighter]()
        while left and len(nearest) < count:
            among = tuple(Candidate(each.index, each.name) for each in left.values())
            text = f"Which of these is nearest to {origin.name}?"
            asked = Which(among, just_one=True, text=text, about=(origin.index,))
            nearest.append(left.pop(self.players.pick(asked)[0]))
        return [*nearest, *left.values()]

    def survey(self, field: Field) -> Survey:
        return AskedSurvey(self.players, [each.contender for each in field.living()])

    def move(self, field: Field, mover: Fighter, goal: Point) -> None:
        text = f"{field.names[mover.seat]} moves {mover.name} up to {inches(mover.move)}."
        field.events.append(Event(text, mover.seat, kind="move", piece=mover.id))

    def room_for(self, field: Field, wanted: Disc, caster: Fighter, reach: int) -> Point:
        where = f"within {inches(reach)} of" if reach else "touching"
        self.players.remind(f"Put a gummy bear on the table, {where} {caster.name}.", caster.seat)
        return SOMEWHERE


def _within(reach: int) -> Band:
    return Band(f"Within {inches(reach)}", reach / INCH)


def _needs(attacker: Fighter, target: Fighter, *, gap: float, cover: bool) -> range:
    return plan_strike(attacker, target, gap=gap, cover=cover).attack.good_faces
