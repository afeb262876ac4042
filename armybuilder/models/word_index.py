"""A full-text index of the snacks' words and tags: FTS5 on SQLite, and GIN on PostgreSQL.

It is only a short cut. A search with many matches soon fills a page by reading the snacks in
order; this finds the few matches of one that would otherwise read them all.
"""

from collections.abc import Callable, Sequence
from typing import Any

from django.db import connections, transaction

from armybuilder.rules.snacks.queries import Term, fewest_ways
from armybuilder.rules.snacks.search import PANTRY_RANK

FEW = 900
A_PAGE, MANY_SAMPLED = 13, 8

# Of the imported snacks: as many as can be read in a millisecond, and one in 200.
_FIRST_READ = (
    f"SELECT words, tags FROM armybuilder_snack WHERE rank > {PANTRY_RANK}"
    " ORDER BY rank, id LIMIT 3000"
)
_SAMPLE = (
    "SELECT words, tags FROM armybuilder_snack TABLESAMPLE SYSTEM (0.5) REPEATABLE (0)"
    f" WHERE rank > {PANTRY_RANK} LIMIT 500"
)

# A tag is marked, since "milk" is both a word and an allergen.
_TEXT = "{0}words || replace({0}tags, ' ', ' #')"

_ADD = f"INSERT INTO snack_words (rowid, text) VALUES (new.id, {_TEXT.format('new.')});"
_REMOVE = (
    "INSERT INTO snack_words (snack_words, rowid, text)"
    f" VALUES ('delete', old.id, {_TEXT.format('old.')});"
)
_FTS5 = (
    "DROP TABLE IF EXISTS snack_words",
    """CREATE VIRTUAL TABLE snack_words USING fts5(
        text, content='', tokenize="ascii tokenchars '_#'", detail=none, columnsize=0)""",
    f"CREATE TRIGGER snack_words_add AFTER INSERT ON armybuilder_snack BEGIN {_ADD} END",
    f"CREATE TRIGGER snack_words_remove AFTER DELETE ON armybuilder_snack BEGIN {_REMOVE} END",
    f"CREATE TRIGGER snack_words_edit AFTER UPDATE ON armybuilder_snack BEGIN {_REMOVE}{_ADD} END",
    f"INSERT INTO snack_words (rowid, text) SELECT id, {_TEXT.format('')} FROM armybuilder_snack",
)

# This needs no extension, and takes the words as they are, where `to_tsvector` would parse them.
_VECTOR = f"array_to_tsvector(array_remove(string_to_array({_TEXT.format('')}, ' '), ''))"
_GIN = (
    f"CREATE INDEX IF NOT EXISTS snack_words ON armybuilder_snack USING gin (({_VECTOR}))"
    " WITH (gin_pending_list_limit = 256)"  # Every search reads all of that list.
)
_CREATE = {"sqlite": _FTS5, "postgresql": (_GIN,)}


def install(using: str, **signal: Any) -> None:
    """Run after migrating, since on SQLite a migration that remakes a table drops its triggers."""
    connection = connections[using]
    if "armybuilder_snack" not in connection.introspection.table_names():
        return
    with transaction.atomic(using), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT 1 WHERE to_regclass('snack_words') IS NOT NULL")
        else:
            cursor.execute("SELECT 1 FROM sqlite_master WHERE name = 'snack_words_add'")
        for statement in () if cursor.fetchone() else _CREATE[connection.vendor]:
            cursor.execute(statement)


def few_ids(
    using: str, terms: Sequence[Term], having: Sequence[str] = (), lacking: Sequence[str] = ()
) -> list[int] | None:
    """Ids that include every snack with these words, in any order, or None if they are many."""
    connection = connections[using]
    has_tags = bool(having or lacking)
    # Tags are so common that the index is slow to cross them.
    if has_tags and _count_in(_FIRST_READ, A_PAGE, using, terms, having, lacking) == A_PAGE:
        return None
    # A single letter starts so many words that it is quicker to test on the rows.
    terms = [term for term in terms if min(map(len, term)) > 1]
    if not terms and not having:
        return None
    if connection.vendor == "postgresql":
        # GIN gathers every match before it gives one.
        if not has_tags and _count_in(_SAMPLE, MANY_SAMPLED, using, terms) == MANY_SAMPLED:
            return None
        # Planned apart from its limit, which would tempt PostgreSQL to read the whole table.
        found = f"SELECT id FROM armybuilder_snack WHERE {_VECTOR} @@ %s::tsquery"
        sql = f"WITH found AS MATERIALIZED ({found}) SELECT id FROM found LIMIT %s"
        wanted = [_any(term, "'{}'".format, ":*", " & ", " | ") for term in terms]
        query = " & ".join(
            [*wanted, *(f"'#{tag}'" for tag in having), *(f"!'#{tag}'" for tag in lacking)]
        )
    else:
        sql = "SELECT rowid FROM snack_words(%s) LIMIT %s"
        wanted = [_any(term, '"{}"'.format, "*", " AND ", " OR ") for term in terms]
        query = " AND ".join([*wanted, *(f'"#{tag}"' for tag in having)])
        query += "".join(f' NOT "#{tag}"' for tag in lacking)
    with connection.cursor() as cursor:
        cursor.execute(sql, [query, FEW])
        ids = [id for (id,) in cursor.fetchall()]
    return ids if len(ids) < FEW else None


def words_condition(terms: Sequence[Sequence[str]], words: str = "words") -> tuple[str, list[str]]:
    """SQL, and its parameters, that tests one row with no index."""
    terms = [fewest_ways(term) for term in terms]
    starts, whole = f"{words} LIKE %s", f"{words} || ' ' LIKE %s"
    each = (" OR ".join(whole if way[-1] == " " else starts for way in term) for term in terms)
    # PostgreSQL takes any LIKE for rare, and would read and sort the table. This hides it.
    sql = f"COALESCE({' AND '.join(f'({term})' for term in each) or 'TRUE'}, FALSE)"
    return sql, [f"% {way}%" for term in terms for way in term]


def _count_in(
    rows: str,
    most: int,
    using: str,
    terms: Sequence[Term],
    having: Sequence[str] = (),
    lacking: Sequence[str] = (),
) -> int:
    has_words, patterns = words_condition(terms)
    tests = [has_words, *["tags LIKE %s"] * len(having), *["tags NOT LIKE %s"] * len(lacking)]
    with connections[using].cursor() as cursor:
        cursor.execute(
            f"SELECT 1 FROM ({rows}) AS few WHERE {' AND '.join(tests)} LIMIT {most}",
            [*patterns, *(f"% {tag} %" for tag in (*having, *lacking))],
        )
        return len(cursor.fetchall())


def _any(term: Term, quoted: Callable[[str], str], start: str, both: str, either: str) -> str:
    """A term in the syntax of one index. Its words are letters and digits, so need no escaping."""
    # As in "n o", for "no". One letter starts too many words, so the rows are left to test it.
    term = fewest_ways([way[:-1] if way[-2:-1] == " " else way for way in term])
    ways = (both.join(map(quoted, way.split())) + start * (way[-1] != " ") for way in term)
    return f"({either.join(f'({way})' for way in ways)})"
