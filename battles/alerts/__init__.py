"""Alerts by Web Push: which are due, where they may be posted, and posting them."""
