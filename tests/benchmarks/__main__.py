"""Run the benchmarks, or those named, each in a process of its own: `make bench ARGS=odds`."""

import re
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
ONLY_BY_NAME = ("_balance", "_soak")  # Studies of the games, which take minutes each.


def benchmarks():
    """The modules that have a `main()`. They are read, not imported: some set up Django."""
    return [
        path.stem
        for path in sorted(HERE.glob("[!_]*.py"))
        if re.search(r"^(async )?def main\(", path.read_text(encoding="utf-8"), re.MULTILINE)
    ]


def run(names):
    known = benchmarks()
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no benchmark called {unknown[0]!r}. Choose from {', '.join(known)}.")
    failed = []
    for name in names or [name for name in known if not name.endswith(ONLY_BY_NAME)]:
        print(f"== {name} ==", flush=True)
        started = time.monotonic()
        if subprocess.run([sys.executable, "-m", f"{__package__}.{name}"]).returncode:
            failed.append(name)
        print(f"({time.monotonic() - started:.0f} s)\n", flush=True)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")


if __name__ == "__main__":
    run(sys.argv[1:])
