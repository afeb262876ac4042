"""Reading the real photos of barcodes in ../shared/photos/barcodes."""

import time
from collections import Counter
from statistics import median

from armybuilder.rules.labels.barcodes import forms_of, read_barcode
from armybuilder.snacks.photos.barcodes import barcode_in
from armybuilder.snacks.photos.opening import UnreadablePhoto, open_photo
from tests.shared_data import PHOTOS

# Their .txt files have another book's code. This one is printed under the bars in both.
MISFILED = dict.fromkeys(["ean13-2/23", "ean13-2/28"], "9784872348880")


def photos():
    return sorted(path for path in PHOTOS.glob("barcodes/*/*") if path.suffix != ".txt")


def verdict(path):
    filed = path.with_suffix(".txt").read_text(encoding="utf-8")
    right = read_barcode(MISFILED.get(f"{path.parent.name}/{path.stem}", filed))
    try:
        with path.open("rb") as file:
            return "right" if barcode_in(open_photo(file)) in forms_of(right) else "wrong"
    except UnreadablePhoto:
        return "unread"


def main():
    kinds, seconds = {}, []
    for path in photos():
        started = time.process_time()
        kinds.setdefault(path.parent.name, Counter())[verdict(path)] += 1
        seconds.append(time.process_time() - started)
    for kind, counts in {**kinds, "All": sum(kinds.values(), Counter())}.items():
        print(f"{kind:10}{counts['right']:4} of {counts.total():3} right, {counts['wrong']} wrong")
    print(f"CPU a photo: median {median(seconds):.2f} s, most {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
