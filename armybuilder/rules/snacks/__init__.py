"""Snacks by the thousand: reading them from a spreadsheet, and finding one again."""
