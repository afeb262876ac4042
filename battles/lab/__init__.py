"""Asking what would happen: the odds of one attack, and bots playing many battles."""
