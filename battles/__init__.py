"""Battles: five games on one contract, stored as an append-only log."""

from armybuilder import forwarding

forwarding.install()
