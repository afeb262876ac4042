"""Typing a label in, line for line as the wrapper has it."""
