"""The real settings, for a server whose battles all roll the same dice, so that tests repeat."""

import secrets

from armybuilder.site.settings import *  # noqa: F403

secrets.token_hex = lambda size=32: "5e" * size  # A battle's seed is made with it.

MIDDLEWARE = [*MIDDLEWARE, "tests.browser.games.probing.add_probe"]  # noqa: F405
