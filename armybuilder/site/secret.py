"""The secret key that a server makes for itself."""

import secrets
from pathlib import Path


def stored_secret_key(path: Path) -> str:
    """Read the key at `path`, making one on first use."""
    if not path.exists() or not path.stat().st_size:
        write_secret_key(path, secrets.token_urlsafe(50))
    return path.read_text().strip()


def write_secret_key(path: Path, key: str) -> None:
    path.touch(mode=0o600)  # For its owner's eyes only.
    path.write_text(key)
