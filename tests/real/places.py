"""Awkward places to install the game and to live in."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INSTALL_NAME = "Jeux vidéo [克苏鲁]"
USER_NAME = "Zoë Müller 王芳"
# Python would otherwise take the C locale to mean UTF-8.
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
SOURCES = "game", "assets", "maps", "run.py", "pyproject.toml", "constraints.txt", "README.md", "LICENSE"


def copy_sources(folder):
    folder.mkdir()
    for name in SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def set_writable(folder, writable):
    subprocess.run(["chmod", "-R", "u+w" if writable else "a-w", folder], check=True)


def latin_1_locale(folder):
    """Compiles the locale into `folder`, and gives the variables that choose it."""
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE.ISO-8859-1"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "de_DE.ISO-8859-1"}
