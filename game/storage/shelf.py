"""The saves folder as a whole."""

import os
from pathlib import Path

from game.storage.autosave import previous_of
from game.storage.files import BadFile
from game.storage.folders import saves_folder
from game.storage.saves import Save, load_save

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


def game_to_continue() -> tuple[tuple[Path, Save] | None, list[str]]:
    """The newest good save of an unfinished game, and what is wrong with any newer ones."""
    problems = []
    for path, _ in list_saves()[:CONTINUE_SEARCH]:
        for candidate in path, previous_of(path):
            try:
                save = load_save(candidate)
            except BadFile as error:
                if candidate == path:
                    problems.append(str(error).replace(repr(str(path)), repr(path.name)))
                continue
            if not save.state.ending:
                return (candidate, save), problems
            break
    return None, problems
