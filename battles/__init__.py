"""Battles: five games on one contract, stored as an append-only log."""
