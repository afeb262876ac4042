"""For the few queries that nearly every request makes, where even `raw()` doubles their time."""

from collections.abc import Sequence
from typing import Any, TypeVar

from django.db import connections, models

ModelT = TypeVar("ModelT", bound=models.Model)


def read_models(model: type[ModelT], sql: str, params: Sequence[Any], using: str) -> list[ModelT]:
    """As `raw()`: fields that it leaves out are deferred, and other columns become attributes."""
    connection = connections[using]
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        columns = [column[0] for column in cursor.description]
        rows = [dict(zip(columns, row, strict=True)) for row in cursor.fetchall()]
    fields = [field for field in model._meta.concrete_fields if field.attname in columns]
    for field in fields:
        column = field.cached_col
        converters = connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        for convert in converters:
            for row in rows:
                row[field.attname] = convert(row[field.attname], column, connection)
    names, found = [field.attname for field in fields], []
    for row in rows:
        found.append(instance := model.from_db(using, names, [row.pop(name) for name in names]))
        vars(instance).update(row)
    return found
