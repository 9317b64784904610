"""Where the game's own files and the player's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
INSTALLED = (_PACKAGE / "_data").is_dir()
DATA = _PACKAGE / "_data" if INSTALLED else _PACKAGE.parent
ASSETS = DATA / "assets"
SHIPPED_MAPS = DATA / "maps"
DEFAULT_MAP = SHIPPED_MAPS / "miskatonic.tmx"
HILLS_SUFFIX = ".hills.tmx"
HILLS_MAP = SHIPPED_MAPS / f"dunwich{HILLS_SUFFIX}"


def home() -> Path:
    if chosen := os.environ.get("REIGN_OF_CTHULHU_HOME"):
        return Path(chosen).expanduser().resolve()
    if INSTALLED or not os.access(DATA, os.W_OK):
        return platformdirs.user_data_path("reign-of-cthulhu", appauthor=False)
    return DATA


def saves_folder() -> Path:
    return home() / "saves"


def campaigns_folder() -> Path:
    return home() / "campaigns"


def maps_folder() -> Path:
    return home() / "maps"
