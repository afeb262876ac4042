"""The studies of `club_balance`: fitting points, searching for broken lists, and the figures."""
