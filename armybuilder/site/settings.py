"""Settings. Everything that an operator can change comes from the environment."""

from pathlib import Path
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF
from platformdirs import user_data_path

from armybuilder import paths
from armybuilder.site.secret import stored_secret_key

env = environ.Env()

DATA_DIR = Path(env.str("WARMUNCHIES_DATA_DIR", "") or user_data_path("warmunchies")).expanduser()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = env.str("WARMUNCHIES_SECRET_KEY", "") or stored_secret_key(DATA_DIR / "secret_key")
DEBUG = env.bool("WARMUNCHIES_DEBUG", False)

# Addresses

PUBLIC_URL: str = env.str("WARMUNCHIES_PUBLIC_URL", "").strip().rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if _public_host := urlsplit(PUBLIC_URL).hostname:
    ALLOWED_HOSTS.append(f"[{_public_host}]" if ":" in _public_host else _public_host)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

HTTPS = PUBLIC_URL.lower().startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS

# Open Food Facts

OFF_URL: str = env.str("WARMUNCHIES_OFF_URL", "https://world.openfoodfacts.org").rstrip("/")
OFF_SEARCH_URL: str = env.str(
    "WARMUNCHIES_OFF_SEARCH_URL", "https://search.openfoodfacts.org"
).rstrip("/")
OFF_CONTACT: str = env.str("WARMUNCHIES_CONTACT", "")

# Battles

BOT_PAUSE_SECONDS: float = env.float("WARMUNCHIES_BOT_PAUSE", 0.7)

# Django

INSTALLED_APPS = [
    "armybuilder.site",
    "armybuilder",
    "battles",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "armybuilder.players.guest_cookie_middleware",
]

ROOT_URLCONF = "armybuilder.site.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [paths.TEMPLATES],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["template_partials.templatetags.partials"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

_database = (
    env.db_url_config(_url)
    if (_url := env.str("DATABASE_URL", ""))
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "warmunchies.sqlite3"}
)
if _database["ENGINE"] == "django.db.backends.sqlite3":
    # Immediate transactions queue for the write lock instead of failing to upgrade to it.
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
DATABASES = {"default": {**_database, "CONN_MAX_AGE": None}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
FIXTURE_DIRS = [paths.FIXTURES]

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "https://images.openfoodfacts.org"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
