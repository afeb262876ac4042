"""Where alerts may be posted. A browser chooses its own address, so it could name any."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

KNOWN_SERVICES = (
    "https://fcm.googleapis.com",  # Chrome, and most browsers built on it.
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

# Narrower than a URL may be, so that no two parsers can disagree about its host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[\w.~%:/?=&+,;!*$-]*", re.ASCII)
_LISTED = re.compile(r"(https?://)?((?:\*\.)?[a-z0-9.-]+(?::[0-9]{1,5})?)/?")


def is_allowed(endpoint: str, services: Iterable[str]) -> bool:
    match = _ENDPOINT.fullmatch(endpoint)
    return match is not None and any(fnmatchcase(match[1], service) for service in services)


def listed_services(text: str) -> list[str]:
    """An operator's hosts, apart by commas or spaces. HTTPS is meant unless one says otherwise."""
    services = []
    for host in text.lower().replace(",", " ").split():
        if not (match := _LISTED.fullmatch(host)):
            raise SystemExit(
                "WARMUNCHIES_PUSH_HOSTS must list hosts with no path, such as push.example.org, "
                f"not {host!r}."
            )
        services.append((match[1] or "https://") + match[2])
    return services
