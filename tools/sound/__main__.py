"""Render the effects and music: `python -m tools.sound [NAME ...] [--measure]`."""

import argparse
from pathlib import Path

from tools.sound.catalogue import LEVELS
from tools.sound.master import write
from tools.sound.measure import table

FOLDER = Path(__file__).parent.parent.parent / "assets" / "sound"


def main() -> None:
    recipes = {recipe.__name__: recipe for recipe in LEVELS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(recipes))
    parser.add_argument("--measure", action="store_true", help="print the files' levels and render nothing")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in recipes]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    if options.measure:
        print(table(FOLDER))
        return
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in options.names or recipes:
        write(recipes[name], FOLDER / f"{name}.ogg")


if __name__ == "__main__":
    main()
