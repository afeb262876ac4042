"""Serving battles as they are played: event streams, bots and the process pools."""
