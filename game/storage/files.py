"""Reading within a limit, and writing so that a crash leaves the old file or the new one."""

import os
import secrets
from pathlib import Path

MEGABYTE = 1 << 20


class BadFile(Exception):
    """A file that cannot be used. The message is one line that names the cause."""


def read_limited(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # Asking for the whole limit would set that much memory aside.
            data = file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)
    except OSError as error:
        raise BadFile(f"cannot be read ({error.strerror})") from error
    if len(data) > limit:
        raise BadFile(f"is larger than the limit of {limit // MEGABYTE} MB")
    if not data.strip():
        raise BadFile("is empty")
    return data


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
