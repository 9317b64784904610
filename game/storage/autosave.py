"""Keeps one game's autosave up to date, off the frame loop."""

import secrets
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from game.storage.files import in_words, write_atomically
from game.storage.folders import saves_folder
from game.storage.saves import Draft

PREVIOUS = ".previous"

# Its thread is joined when the program exits, so quitting waits for the last write.
_writer = ThreadPoolExecutor(1, "autosave")


def new_save_path() -> Path:
    """A name that no other game has. Nothing that a player typed goes into it."""
    return saves_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}.json"


def previous_of(path: Path) -> Path:
    return path.with_name(path.name + PREVIOUS)


def stamp_of(path: Path) -> tuple[int, int, int] | None:
    """Changes whenever the file is replaced."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class Autosave:
    def __init__(self, path: Path | None = None, stamp: tuple[int, int, int] | None = None) -> None:
        """`stamp` is that of the file at `path` when the game was read from it."""
        self.path = path or new_save_path()
        self.trouble = ""  # Why the last write failed.
        self._stamp = stamp
        self._lock = threading.Lock()
        self._waiting: Draft | None = None
        self._job: Future[None] | None = None

    def store(self, draft: Draft) -> None:
        """Quick calls merge: only the newest draft that is waiting gets written."""
        with self._lock:
            if self._waiting is None:
                self._job = _writer.submit(self._write_waiting)
            self._waiting = draft

    def wait(self) -> None:
        if self._job:
            self._job.result()

    def _write_waiting(self) -> None:
        with self._lock:
            draft, self._waiting = self._waiting, None
        assert draft
        try:
            if stamp_of(self.path) not in (None, self._stamp):
                # Another running copy has played on in this file. It is theirs now.
                self.path, self._stamp = new_save_path(), None
            if self.path.exists():
                write_atomically(previous_of(self.path), self.path.read_bytes())
            write_atomically(self.path, draft.document())
            self._stamp = stamp_of(self.path)
            self.trouble = ""
        except OSError as error:
            self.trouble = in_words(error)


def finish_writing() -> None:
    _writer.submit(int).result()
