"""Warmunchies Lite in the browser."""

from battles.boards.lite.board import LiteBoard

BOARD = LiteBoard()
