"""The ground of an online battle, where every base has a known place."""

from battles.engine.battlefield.bases import nearest_free_spot
from battles.engine.battlefield.objectives import Survey
from battles.engine.geometry import Disc, Point
from battles.games.lite import club, movement
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.ground import Ground


class Positions(Ground):
    def attack_gap(self, attacker: Fighter, target: Fighter) -> float:
        return attacker.gap_to(target)

    def spell_gap(self, caster: Fighter, target: Fighter, reach: int) -> float:
        return caster.gap_to(target)

    def has_cover(self, field: Field, attacker: Fighter, target: Fighter) -> bool:
        return field.table.gives_cover(attacker.at, target.at)

    def in_spell_range(self, caster: Fighter, squads: list[Fighter]) -> list[Fighter]:
        return list(filter(caster.in_spell_range, squads))

    def reaching(self, caster: Fighter, enemies: list[Fighter]) -> list[Fighter]:
        return [enemy for enemy in enemies if enemy.in_spell_range(caster)]

    def nearest_first(self, origin: Fighter, squads: list[Fighter], count: int) -> list[Fighter]:
        return sorted(squads, key=origin.gap_to)

    def survey(self, field: Field) -> Survey:
        return club.survey(field)

    def move(self, field: Field, mover: Fighter, goal: Point) -> None:
        movement.move(field, mover, goal)

    def room_for(self, field: Field, wanted: Disc, caster: Fighter, reach: int) -> Point | None:
        return nearest_free_spot(field.table, wanted, field.bases())


POSITIONS = Positions()
