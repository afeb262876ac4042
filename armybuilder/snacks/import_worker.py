"""Reads a large file in a process of its own, while the caller stores the batch before.

The pipe holds less than a batch, so the reader never gets far ahead.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from armybuilder.snacks.import_files import Batch, read_batches


def read_batches_aside(path: Path, *, everything: bool) -> Generator[Batch, None, None]:
    """As `read_batches`. Not with `multiprocessing`, which would run the caller's script again."""
    command = [sys.executable, "-P", "-m", __name__, str(path), *["--all"] * everything]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    # Descriptors are passed on, since the path may be one, such as /dev/fd/3.
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, env=environment, close_fds=False
    ) as worker:
        assert worker.stdout
        try:
            while isinstance(message := pickle.load(worker.stdout), Batch):
                yield message
        except (EOFError, pickle.UnpicklingError):
            raise ValueError("its reader was stopped. Its first rows were kept.") from None
        finally:
            worker.kill()
    if message:
        raise message


def _send(message: Batch | Exception | None) -> None:
    sys.stdout.buffer.write(pickle.dumps(message))
    sys.stdout.buffer.flush()


def _serve(path: str, *options: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command to handle.
    gc.set_threshold(100_000)  # Reading makes many objects, and next to no cycles.
    try:
        for batch in read_batches(Path(path), everything="--all" in options):
            _send(batch)
    except (ValueError, OSError) as error:
        _send(error)
    else:
        _send(None)


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # The command has gone.
        _serve(*sys.argv[1:])
