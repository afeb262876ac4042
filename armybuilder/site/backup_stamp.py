"""The line that ends a backup. SQLite and pg_restore both stop reading before it."""

import hashlib
import os
from pathlib import Path

import msgspec

FORMAT = 2  # The first had no stamp.
MARK = b"\nwarmunchies backup "
LONGEST_STAMP = 4096
CHUNK_BYTES = 1024 * 1024


class Stamp(msgspec.Struct, frozen=True):
    format: int
    sha256: str  # Of all that comes before the stamp, and then the key.
    secret_key: str  # Blank if the operator keeps it in the environment.


def add_stamp(backup: Path, secret_key: str) -> None:
    stamp = Stamp(FORMAT, _digest(backup, backup.stat().st_size, secret_key), secret_key)
    with backup.open("ab") as file:
        file.write(MARK + msgspec.json.encode(stamp) + b"\n")
        file.flush()
        os.fsync(file.fileno())


def read_stamp(backup: Path) -> Stamp | None:
    """None for a backup of the first format. Raises ValueError if the file has changed."""
    with backup.open("rb") as file:
        start = file.seek(max(0, backup.stat().st_size - LONGEST_STAMP))
        before, marked, line = file.read().rpartition(MARK)
    if not marked:
        return None
    try:
        stamp = msgspec.json.decode(line, type=Stamp)
    except msgspec.DecodeError as error:
        raise ValueError("its last line cannot be read") from error
    if stamp.sha256 != _digest(backup, start + len(before), stamp.secret_key):
        raise ValueError("it does not match its checksum")
    return stamp


def _digest(backup: Path, size: int, secret_key: str) -> str:
    digest = hashlib.sha256()
    with backup.open("rb") as file:
        while chunk := file.read(min(CHUNK_BYTES, size - file.tell())):
            digest.update(chunk)
    digest.update(secret_key.encode())
    return digest.hexdigest()
