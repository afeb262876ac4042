#!/usr/bin/env python
"""Django's command line; the same as the installed `warmunchies` program."""

from armybuilder.site.cli import manage

if __name__ == "__main__":
    manage()
