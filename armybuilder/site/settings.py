"""Settings. Everything that an operator can change comes from the environment."""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from csp.constants import NONE, SELF
from platformdirs import user_data_path

import battles
from armybuilder import paths
from armybuilder.site import addresses
from armybuilder.site.secret import stored_secret_key
from battles.alerts.services import KNOWN_SERVICES, listed_services

env = environ.Env()

DATA_DIR = Path(env.str("WARMUNCHIES_DATA_DIR", "") or user_data_path("warmunchies")).expanduser()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

_given_key = env.str("WARMUNCHIES_SECRET_KEY", "")
SECRET_KEY_FILE = None if _given_key else DATA_DIR / "secret_key"
SECRET_KEY = stored_secret_key(SECRET_KEY_FILE) if SECRET_KEY_FILE else _given_key
DEBUG = env.bool("WARMUNCHIES_DEBUG", False)

# Addresses

PUBLIC_URL = addresses.origin_of(env.str("WARMUNCHIES_PUBLIC_URL", ""))
ALLOWED_HOSTS = addresses.allowed_hosts(PUBLIC_URL)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

if PUBLIC_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^health$"]
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

_factor = env.str("WARMUNCHIES_RATE_FACTOR", "").strip() or "1"
if not re.fullmatch(r"[0-9]*\.?[0-9]+", _factor) or not 0 < float(_factor) <= 1_000_000:
    raise SystemExit(
        "WARMUNCHIES_RATE_FACTOR must be a number above 0 and up to 1000000, such as 20 or 0.5, "
        f"not {_factor!r}."
    )
RATE_FACTOR = float(_factor)

# Accounts

LOGIN_URL = "players:sign-in"
LOGIN_REDIRECT_URL = "players:me"
LOGOUT_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{validator}Validator"}
    for validator in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]

# Open Food Facts

OFF_URL: str = env.str("WARMUNCHIES_OFF_URL", "https://world.openfoodfacts.org").rstrip("/")
OFF_SEARCH_URL: str = env.str(
    "WARMUNCHIES_OFF_SEARCH_URL", "https://search.openfoodfacts.org"
).rstrip("/")
OFF_CONTACT: str = env.str("WARMUNCHIES_CONTACT", "")

# Battles

BOT_PAUSE_SECONDS: float = env.float("WARMUNCHIES_BOT_PAUSE", 0.2)
PUSH_SERVICES = [*KNOWN_SERVICES, *listed_services(env.str("WARMUNCHIES_PUSH_HOSTS", ""))]

# Django

INSTALLED_APPS = [
    "armybuilder.site",
    "armybuilder",
    "battles",
    "battles.nights",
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
    "armybuilder.players.identity.PlayerMiddleware",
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

_url = env.str("DATABASE_URL", "")
if _url and _url.partition("://")[0] not in env.DB_SCHEMES:
    raise SystemExit("DATABASE_URL must be an address such as postgres://USER:PASSWORD@HOST/NAME.")
_database: dict[str, Any] = (
    env.db_url_config(_url)
    if _url
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "warmunchies.sqlite3"}
)
if _database["ENGINE"] == "django.db.backends.sqlite3":
    # Immediate transactions queue for the write lock instead of failing to upgrade to it.
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
elif not find_spec("psycopg"):
    raise SystemExit('PostgreSQL needs its driver. In the checkout: pip install ".[postgres]"')
else:
    _database["OPTIONS"] = {
        # Left alone, each request would wait over two minutes for a machine that is switched off.
        "connect_timeout": 5,
        # Most queries take longer to plan than to run, so those that recur are prepared.
        "server_side_binding": True,
        "prepare_threshold": 2,
        **_database.get("OPTIONS", {}),
    }
DATABASES = {"default": {**_database, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
FIXTURE_DIRS = [paths.FIXTURES]

STATIC_URL = "/static/"
STATICFILES_DIRS = sorted(Path(battles.__file__).parent.glob("games/*/board/static"))
WHITENOISE_USE_FINDERS = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:", "https://images.openfoodfacts.org"],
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
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refused request is the player's business, and its address may be a private link.
        "django.request": {"level": "ERROR"},
        "battles": {"level": env.str("WARMUNCHIES_LOG_LEVEL", "INFO").upper()},
    },
}
