"""Reading within a limit, and writing so that a crash leaves the old file or the new one."""

import errno
import os
import secrets
import tomllib
from pathlib import Path
from typing import Any

from game.text.language import _

MEGABYTE = 1 << 20


class BadFile(Exception):
    """A file that cannot be used. The message is one line that names the cause."""


def in_words(error: OSError) -> str:
    """The usual causes in the player's language, and any other as the system gives it."""
    causes: dict[int | None, str] = {
        errno.ENOSPC: _("the disk is full"),
        errno.EDQUOT: _("the disk is full"),
        errno.EROFS: _("the disk is read-only"),
        errno.EACCES: _("permission is denied"),
        errno.EPERM: _("permission is denied"),
        errno.ENOTDIR: _("a file is where a folder should be"),
        errno.EEXIST: _("a file is where a folder should be"),
        errno.EISDIR: _("it is a folder"),
        errno.ENOENT: _("there is no such file"),
    }
    return causes.get(error.errno) or error.strerror or str(error)


def read_limited(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # Asking for the whole limit would set that much memory aside.
            data = file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)
    except OSError as error:
        raise BadFile(_("cannot be read ({cause})").format(cause=in_words(error))) from error
    if len(data) > limit:
        raise BadFile(_("is larger than the limit of {limit} MB").format(limit=limit // MEGABYTE))
    if not data.strip():
        raise BadFile(_("is empty"))
    return data


def read_toml(path: Path) -> dict[str, Any]:
    """Its keys come in lower case, however they were typed."""
    try:
        table: dict[str, Any] = _lowered(tomllib.loads(read_limited(path, MEGABYTE).decode("utf-8-sig")))
    except (ValueError, RecursionError) as error:
        raise BadFile(_("is not valid TOML ({error})").format(error=error)) from error
    return table


def _lowered(value: Any) -> Any:
    if isinstance(value, list):
        return [_lowered(item) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for key, item in value.items():
        if key.strip().lower() in table:
            raise BadFile(_("has the key {name!r} twice").format(name=key))
        table[key.strip().lower()] = _lowered(item)
    return table


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
