"""The shared snacks' words and tags, which each process keeps in memory for searching.

It is only a cache. Each search compares its stamps with the database's, and reads again the
blocks that differ.
"""

from collections.abc import Sequence
from itertools import chain
from threading import Lock
from typing import NamedTuple

from django.db import DEFAULT_DB_ALIAS, connections

from armybuilder.models import snack_stamps
from armybuilder.rules.snacks.matches import Block, Entry
from armybuilder.rules.snacks.search import PANTRY_RANK
from armybuilder.rules.snacks.vocabulary import Vocabulary

PATIENCE_SECONDS = 0.25

_NAME = {"sqlite": "json_extract(data, '$.name')", "postgresql": "data ->> 'name'"}


class Catalogue(NamedTuple):
    stamps: dict[int, str]
    blocks: dict[int, Block]
    vocabulary: Vocabulary


_latest = Catalogue({}, {}, Vocabulary())
_reading = Lock()


def current_catalogue(using: str = DEFAULT_DB_ALIAS) -> Catalogue:
    """Or the last one, if another thread is taking long to read it."""
    global _latest
    if (known := _latest).stamps == snack_stamps.stamps(using):
        return known
    # An import can change every block, again and again. That must not hold up every thread.
    if not _reading.acquire(timeout=PATIENCE_SECONDS if known.blocks else -1):
        return known
    try:
        _latest = _brought_up_to_date(_latest, using)
        return _latest
    finally:
        _reading.release()


def _brought_up_to_date(known: Catalogue, using: str) -> Catalogue:
    # Stamps first, so that a write in between makes a block look old, and never new.
    stamps = snack_stamps.stamps(using)
    if stamps == known.stamps:
        return known
    blocks = {
        number: known.blocks[number] if stamp == known.stamps.get(number) else _read(number, using)
        for number, stamp in stamps.items()
    }
    words = chain.from_iterable(block.words for block in blocks.values())
    return Catalogue(stamps, blocks, Vocabulary(words, known.vocabulary))


def _read(block: int, using: str) -> Block:
    where = "owner_id IS NULL AND id BETWEEN %s AND %s"
    return Block(entries_where(where, snack_stamps.ids_in(block), using))


def entries_where(condition: str, parameters: Sequence[int | str], using: str) -> list[Entry]:
    """Every search asks this, and the ORM takes longer to build it than to run it."""
    connection = connections[using]
    name_length = f"CASE WHEN rank <= {PANTRY_RANK} THEN length({_NAME[connection.vendor]}) END"
    columns = f"rank, id, words, tags, {name_length}, original_id"
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {columns} FROM armybuilder_snack WHERE {condition}", parameters)
        return list(map(Entry._make, cursor.fetchall()))
