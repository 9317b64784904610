"""The start of the program however it was installed, and of the packaged program's worker processes."""

import multiprocessing
import os
import sys


def restart_in_utf_8() -> None:
    """pygame spells every path in UTF-8, so under another locale it would miss a folder with an accent."""
    if os.name == "posix" and sys.getfilesystemencoding() != "utf-8":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def start() -> int:
    restart_in_utf_8()
    for stream in "stdout", "stderr":
        if getattr(sys, stream) is None:  # As after a double click on Windows.
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    multiprocessing.freeze_support()  # A worker stops here; else each would start the game again.
    if getattr(sys, "frozen", False):
        multiprocessing.set_start_method("spawn")  # As on Windows and macOS, so all builds act alike.

    from game.cli import main

    return main()


if __name__ == "__main__":
    raise SystemExit(start())
