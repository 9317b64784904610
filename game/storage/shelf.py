"""The folders of saves and maps as a whole."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from game.storage.autosave import finish_writing, previous_of
from game.storage.files import BadFile, write_atomically
from game.storage.folders import DEFAULT_MAP, HILLS_SUFFIX, SHIPPED_MAPS, maps_folder, saves_folder
from game.storage.saves import Save, load_save
from game.storage.session import Session

# How many saves the title screen opens in search of a game to continue.
CONTINUE_SEARCH = 25


def list_saves() -> list[tuple[Path, float]]:
    """Each save with the time of its last change, newest first. No file is opened."""
    found = []
    try:
        with os.scandir(saves_folder()) as entries:
            for entry in entries:
                if entry.name.lower().endswith(".json") and entry.is_file():
                    found.append((Path(entry.path), entry.stat().st_mtime))
    except OSError:
        pass  # No folder yet, or another copy of the game has just deleted a file.
    return sorted(found, key=lambda pair: pair[1], reverse=True)


def list_campaign_saves() -> list[tuple[Path, float]]:
    """A save's label comes first in its file, so only the head of each is read."""
    found = []
    for path, changed in list_saves():
        with suppress(OSError), path.open("rb") as file:
            if re.search(rb'"campaign":\s*"[^"]', file.read(4096).replace(b"\0", b"")):
                found.append((path, changed))
    return found


def game_to_continue(
    goes_on: Callable[[Save], bool] = lambda save: save.is_unfinished,
) -> tuple[tuple[Path, Save] | None, list[str]]:
    """The newest good save of an unfinished game, and what is wrong with any newer ones."""
    finish_writing()
    problems = []
    for path, _ in list_saves()[:CONTINUE_SEARCH]:
        for candidate in path, previous_of(path):
            try:
                save = load_save(candidate)
            except BadFile as error:
                if candidate == path:
                    problems.append(cause_of(error, path))
                continue
            if goes_on(save):
                return (candidate, save), problems
            break
    return None, problems


def cause_of(error: BadFile, path: Path) -> str:
    """The message, with the file's name alone in place of its path."""
    return str(error).replace(repr(str(path)), repr(path.name))


def rename(path: Path, name: str) -> None:
    """The name is inside the file, never its path. The save keeps its date, and so its place in the list."""
    status = path.stat()
    label, session = load_save(path).label, Session.resume(path)
    if label.campaign and not label.name:
        # A campaign's own file stays the one that it is played on in.
        session.label, name = evolve(session.label, campaign=name), ""
    write_atomically(path, session.draft(name).document())
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def _opens(path: Path) -> bool:
    try:
        load_save(path)
    except BadFile:
        return False
    return True


def delete(path: Path) -> None:
    """Deleting a damaged autosave brings back the good one before it."""
    earlier = previous_of(path)
    if not _opens(path) and _opens(earlier):
        earlier.replace(path)
    else:
        path.unlink(missing_ok=True)
        earlier.unlink(missing_ok=True)


def list_maps() -> list[Path]:
    found = (path for folder in (SHIPPED_MAPS, maps_folder()) for path in sorted(folder.rglob("*")))
    maps = (
        path
        for path in found
        if path.suffix.lower() == ".tmx" and not path.name.lower().endswith(HILLS_SUFFIX)
    )
    return list(dict.fromkeys([DEFAULT_MAP, *maps]))
