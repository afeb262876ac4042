"""The secret key that a server makes for itself."""

import secrets
from pathlib import Path


def stored_secret_key(path: Path) -> str:
    """Read the key at `path`, making one that only its owner can read on first use."""
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()
