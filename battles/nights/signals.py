from django.dispatch import Signal

# Sent after the commit, with `night` and the new round's `pairings`.
round_paired = Signal()
