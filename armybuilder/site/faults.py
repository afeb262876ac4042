"""Faults of the machine and not of the code: a database that is down or damaged, a full disk."""

import errno

from django import db
from django.conf import settings

_OUTAGES = (db.OperationalError, db.InterfaceError, db.InternalError)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


def is_outage(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in _NO_ROOM
    # SQLite reports a damaged file with the base class, whose other subclasses mean a bug.
    return isinstance(error, _OUTAGES) or type(error) is db.DatabaseError


def describe(error: BaseException) -> str:
    """One line for the operator."""
    if isinstance(error, OSError):
        return f"Cannot use {error.filename or 'the disk'}: {error.strerror or error}."
    return f"Cannot use the database {settings.DATABASES['default']['NAME']}: {cause_of(error)}."


def cause_of(error: BaseException) -> str:
    """The database's first complaint. Cleaning up after it often raises vaguer ones."""
    while isinstance(error.__context__, db.Error):
        error = error.__context__
    return str(error).partition("\n")[0].rstrip(".")
