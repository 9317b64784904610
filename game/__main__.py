"""The start of `python -m game`, of the packaged program, and of that program's worker processes."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    for stream in "stdout", "stderr":
        if getattr(sys, stream) is None:  # As after a double click on Windows.
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    multiprocessing.freeze_support()  # A worker stops here; else each would start the game again.
    if getattr(sys, "frozen", False):
        multiprocessing.set_start_method("spawn")  # As on Windows and macOS, so all builds act alike.

    from game.cli import main

    raise SystemExit(main())
