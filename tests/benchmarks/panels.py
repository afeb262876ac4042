"""Reading nutrition panels: the real photos in ../shared/photos/panels, and then drawn ones.

The real photos' figures, in panel_figures.json, are model-labelled. It needs the extra `ocr`.
"""

import io
import json
import math
import time
from collections import Counter
from pathlib import Path
from statistics import median

from armybuilder.snacks.photos.opening import UnreadablePhoto, open_photo
from armybuilder.snacks.photos.panels import panel_of
from tests.drawn_panels import PANELS, figures_of
from tests.photos import saved
from tests.shared_data import PHOTOS

SEED = 2  # The reader was tuned on seed 1.
FIGURES = json.loads(Path(__file__).with_name("panel_figures.json").read_text(encoding="utf-8"))


def verdicts(read, printed):
    """A figure that the pack does not have is wrong too."""

    def verdict(key):
        if key not in read:
            return "empty"
        is_right = key in printed and math.isclose(read[key], printed[key], rel_tol=0.002)
        return "right" if is_right else "wrong"

    return {key: verdict(key) for key in printed | read}


def figures_in(content):
    try:
        return figures_of(panel_of(open_photo(io.BytesIO(content)))[0])
    except UnreadablePhoto:
        return {}


def measure(title, photos):
    total, seconds = Counter(), []
    for name, content, printed in photos:
        started = time.monotonic()
        read = figures_in(content)
        seconds.append(time.monotonic() - started)
        found = verdicts(read, printed)
        total.update(found.values())
        faults = [f"{key} {each}" for key, each in found.items() if each != "right"]
        print(f"{name:24}{seconds[-1]:5.1f} s{len(printed):4} figures  {', '.join(faults)}")
    print(f"{title}: {dict(total)}; median {median(seconds):.1f} s, most {max(seconds):.1f} s\n")


def main():
    real = [
        (name, (PHOTOS / "panels" / name).read_bytes(), printed)
        for name, printed in FIGURES.items()
    ]
    drawn = (
        (name, saved(panel.rough_photo(SEED), "JPEG"), panel.figures)
        for name, panel in PANELS.items()
    )
    measure("Real, the first with the worker's start", real)
    measure("Drawn", drawn)


if __name__ == "__main__":
    main()
