"""Serving battles as they are played: rooms, the writer, streams, bots and the process pools."""
