"""PyInstaller's recipe for the program's folder and archive. `python3 run.py build` runs it."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game import __version__
from game.text.language import LANGUAGES
from game.ui.lettering import FACES
from tools.packaging.notices import write_notices

NAME, TITLE = "reign-of-cthulhu", "Reign of Cthulhu"
ROOT, DIST = Path(SPECPATH), Path(DISTPATH)
ICON = ROOT / "assets/art/icon.png"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

# Libraries import these only if they are there, or for work that the game never asks of them.
UNUSED_MODULES = """
    _hashlib _ssl ssl _uuid _wmi curses readline sqlite3 tkinter pydoc doctest unittest
    asyncio bz2 _bz2 lzma _lzma _decimal ftplib xmlrpc
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _multibytecodec
    numpy PIL pkg_resources setuptools pygame.docs pygame.examples pygame.tests pygame._sdl2
""".split()
# An older copy of these would keep the player's own graphics driver from loading.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")

FONT_FILES = {name for _package, name in FACES.values()}


def wanted(entry):
    path = Path(entry[0])
    if path.parent.name == "locale-data":  # Babel has 30 MB of these.
        return path.stem.split("_")[0] in {"root", "en", *(code[:2] for code in LANGUAGES)}
    if "fontpkg_spectral" in path.parts and path.suffix == ".ttf":
        return path.name in FONT_FILES
    if path.suffix == ".po":  # The game reads the compiled catalogues.
        return False
    return not path.name.startswith(SYSTEM_LIBRARIES)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    facts = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": "MIT licence; see LICENSE.txt",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), info.VarFileInfo([language])]
    )


analysis = Analysis(
    [str(ROOT / "game/__main__.py")],
    pathex=[SPECPATH],
    hiddenimports=[*collect_submodules("game"), "fontpkg_cinzel", "fontpkg_spectral"],
    datas=[
        *((str(ROOT / folder), f"game/_data/{folder}") for folder in ("assets", "maps")),
        *collect_data_files("game"),
        *collect_data_files("fontpkg_cinzel"),
        *collect_data_files("fontpkg_spectral"),
    ],
    excludes=UNUSED_MODULES,
)
contents = list(filter(wanted, analysis.binaries + analysis.datas))
modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        modules,
        analysis.scripts,
        [("X utf8", None, "OPTION")],  # Paths and output are UTF-8, whatever the locale.
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if SYSTEM == "linux" else str(ICON),
        version=windows_version() if SYSTEM == "windows" else None,
        upx=False,
    )


# A Windows program either opens a console or cannot print to one, so there are two. A double click
# takes the .exe; a terminal, given the bare name, prefers the .com.
programs = [program(NAME, console=False)]
if SYSTEM == "windows":
    programs.append(program("console", console=True))
collected = COLLECT(*programs, contents, name=NAME, upx=False)
folder = DIST / NAME
if SYSTEM == "windows":
    (folder / "console.exe").rename(folder / f"{NAME}.com")
if SYSTEM == "linux":
    # Python's symbols can take 25 MB. The wheels' libraries have few, and strip may spoil them.
    own = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python3*/lib-dynload/*.so")]
    if own:
        subprocess.run(["strip", "--strip-unneeded", *own], check=True)

shutil.copy(ICON, folder)
shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
(folder / "VERSION.txt").write_text(f"{TITLE} {__version__}\n", encoding="utf-8")
write_notices(folder / "THIRD-PARTY-LICENSES.txt", analysis.pure + contents)

packed = NAME
if SYSTEM == "macos":
    packed = f"{TITLE}.app"
    notices = [(path.name, str(path), "DATA") for path in folder.glob("*.txt")]
    BUNDLE(collected, notices, name=packed, icon=str(ICON), version=__version__, bundle_identifier=NAME)

stem = DIST / f"{NAME}-{__version__}-{SYSTEM}-{platform.machine().lower()}"
archive = shutil.make_archive(str(stem), "zip" if SYSTEM == "windows" else "gztar", DIST, packed)
size = sum(path.lstat().st_size for path in folder.rglob("*"))
print(f"Built {os.path.relpath(folder)} ({size / 1e6:.1f} MB)")
print(f"Built {os.path.relpath(archive)} ({Path(archive).stat().st_size / 1e6:.1f} MB)")
