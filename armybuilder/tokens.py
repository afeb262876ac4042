import re
import secrets

TOKEN_LENGTH = 22


def new_token() -> str:
    """128 random bits, fit for an address or a cookie."""
    return secrets.token_urlsafe(16)


def is_token(text: str) -> bool:
    return re.fullmatch(rf"[\w-]{{{TOKEN_LENGTH}}}", text, re.ASCII) is not None
