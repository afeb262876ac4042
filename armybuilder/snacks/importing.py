"""Loads dumps and spreadsheets into the shared snacks, a batch at a time."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from armybuilder.models import Snack
from armybuilder.snacks.import_files import read_batches
from armybuilder.snacks.import_worker import read_batches_aside

LARGE_FILE = 2 * 2**20  # Worth the start of a second process.
MOST_PROBLEMS_KEPT = 100
OUTCOMES = ("added", "updated", "unchanged", "not_snacks", "bad_rows")


@dataclass
class Importer:
    """Each batch is saved whole, and saving it again changes nothing, so a run can be repeated."""

    everything: bool = False
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)

    def load(self, path: Path) -> Iterator[int]:
        """Yields how many of the file's bytes are done. Raises ValueError or OSError."""
        read = read_batches_aside if path.stat().st_size >= LARGE_FILE else read_batches
        with closing(read(path, everything=self.everything)) as batches:
            for batch in batches:
                self.counts += Snack.objects.store_editions(batch.editions) + batch.skipped
                self.problems = [*self.problems, *batch.problems][:MOST_PROBLEMS_KEPT]
                yield batch.bytes_read
