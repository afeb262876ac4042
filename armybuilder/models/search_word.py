from collections.abc import Collection, Iterable

from django.db import connections, models

from armybuilder.models.bulk import insert_rows
from armybuilder.rules.snacks.queries import LONGEST_WORD
from armybuilder.rules.snacks.spelling import sound_of

MOST_SOUNDING_ALIKE = 60
BATCH = 900
TABLE = "armybuilder_searchword"


class SearchWordManager(models.Manager["SearchWord"]):
    use_in_migrations = True

    def learn(self, texts: Iterable[str]) -> None:
        """Add the words of these snacks that are new."""
        words = {word for text in texts for word in text.split() if len(word) <= LONGEST_WORD}
        ordered = sorted(words)  # Or two imports could deadlock.
        for start in range(0, len(ordered), BATCH):
            batch = ordered[start : start + BATCH]
            known = self.among(batch)
            rows = [(new, sound_of(new)) for new in batch if new not in known]
            insert_rows(TABLE, ("word", "sound"), rows, "DO NOTHING", self.db)

    def among(self, words: Collection[str]) -> set[str]:
        """As `filter(word__in=words)`, which takes longer to build than to run."""
        if not words:
            return set()
        places = ", ".join(["%s"] * len(words))
        with connections[self.db].cursor() as cursor:
            cursor.execute(f"SELECT word FROM {TABLE} WHERE word IN ({places})", list(words))
            return {word for (word,) in cursor.fetchall()}

    def sounding_like(self, word: str) -> set[str]:
        """Those that sound the same, then those whose start does."""
        sound = sound_of(word)
        alike = f"SELECT word FROM {TABLE} WHERE sound BETWEEN %s AND %s"
        sql = f"{alike} ORDER BY sound, word LIMIT %s"
        with connections[self.db].cursor() as cursor:
            cursor.execute(sql, [sound, f"{sound}zz", MOST_SOUNDING_ALIKE])
            return {word for (word,) in cursor.fetchall()}


class SearchWord(models.Model):
    """A word of some shared snack, for mending a search. Players' own words are never here."""

    word = models.TextField(primary_key=True)
    sound = models.TextField()

    objects = SearchWordManager()

    class Meta:
        indexes = [models.Index(fields=["sound", "word"], name="search_word_sound")]

    def __str__(self) -> str:
        return self.word
