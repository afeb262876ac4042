"""A claim, and the values that it writes."""

from typing import Any, NamedTuple

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import DateTimeField, Field, JSONField

from battles.models import Battle, Move
from battles.storage.saving import Decision

_MOVE_FIELDS = [field for field in Move._meta.fields if not field.primary_key]
_BATTLE_FIELDS = {field.name: field for field in Battle._meta.fields}

MOVE_COLUMNS = [f'"{field.column}"' for field in _MOVE_FIELDS]


class Claim(NamedTuple):
    """A move, to be saved only if the battle is still as its room has it."""

    decision: Decision
    revision: int

    def move_row(self, connection: BaseDatabaseWrapper) -> list[Any]:
        values = vars(self.decision.move)
        return [_prepared(field, values[field.attname], connection) for field in _MOVE_FIELDS]

    def battle_changes(self, connection: BaseDatabaseWrapper) -> dict[str, Any]:
        return {
            name: _prepared(_BATTLE_FIELDS[name], value, connection)
            for name, value in self.decision.battle_changes.items()
        }


def _prepared(field: "Field[Any, Any]", value: Any, connection: BaseDatabaseWrapper) -> Any:
    """The drivers take numbers, text and bytes as they are."""
    if isinstance(field, (JSONField, DateTimeField)):
        return field.get_db_prep_save(value, connection)
    return value
