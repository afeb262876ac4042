"""The real settings, kept away from the user's data and from the real Open Food Facts."""

import atexit
import os
import shutil
import tempfile

_data_dir = tempfile.mkdtemp(prefix="warmunchies-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)
os.environ["WARMUNCHIES_DATA_DIR"] = _data_dir
os.environ.pop("WARMUNCHIES_PUBLIC_URL", None)
# Not an HTTP address, so a test that forgets its stand-in opens no connection at all.
os.environ["WARMUNCHIES_OFF_URL"] = os.environ["WARMUNCHIES_OFF_SEARCH_URL"] = "unset://nowhere"

from armybuilder.site.settings import *  # noqa: E402, F403

PUSH_SERVICES = []  # A test lists its own stand-in, and can reach no real service.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Skips the scan of all static files for each test's client.
