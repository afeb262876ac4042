"""Warmunchies Lite in the browser."""

from battles.games.lite.board.board import LiteBoard

BOARD = LiteBoard()
