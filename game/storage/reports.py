"""A report of an unexpected error, for the player to send in."""

import platform
import traceback
from pathlib import Path

from game import __version__
from game.storage.autosave import new_save_path
from game.storage.files import write_atomically
from game.storage.folders import home
from game.storage.session import Session


def write_report(error: BaseException, session: Session | None) -> Path:
    """Gives the folder that holds the traceback and the game as it stood."""
    folder = home() / "reports" / new_save_path().stem
    heading = f"Reign of Cthulhu {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    text = heading + "".join(traceback.format_exception(error))
    write_atomically(folder / "traceback.txt", text.encode(errors="backslashreplace"))
    if session:
        write_atomically(folder / "game.json", session.draft().document())
    return folder
