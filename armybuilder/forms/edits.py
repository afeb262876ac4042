"""Saving only what a player changed, whatever another tab has saved meanwhile.

A builder form carries a hidden field, `shown`: the values that it was drawn with, as a query.
"""

from django.http import QueryDict


def shown_in(posted: QueryDict) -> QueryDict:
    return QueryDict(posted.get("shown", ""))


def merged_edits(stored: str, posted: QueryDict, *, ticks: str = "") -> QueryDict:
    """The stored values, with those that differ from `shown` in their place.

    The checkboxes named `ticks` count one by one. A form with no `shown` is taken whole.
    """
    if "shown" not in posted:
        return posted
    shown, merged = shown_in(posted), QueryDict(stored, mutable=True)
    for name in (posted.keys() & shown.keys()) - {ticks}:
        if posted[name] != shown[name]:
            merged[name] = posted.get(name, "")
    if ticks:
        before, after = shown.getlist(ticks), posted.getlist(ticks)
        kept = [each for each in merged.getlist(ticks) if each in after or each not in before]
        merged.setlist(ticks, kept + [each for each in after if each not in before])
    return merged
