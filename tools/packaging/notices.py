"""Gathers the licence of everything that a build packs."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import distributions
from pathlib import Path

Entry = tuple[str, str, str]  # As PyInstaller lists a file: its name in the build, its source, its kind.

TEXTS = Path(__file__).with_name("licences")
MISSING = "NO LICENCE TEXT IS KNOWN FOR"
# Native libraries come without their licences. Each text in TEXTS, and the file names that it covers.
LIBRARIES = {
    "LGPL-2.1": "asound|fluidsynth|sndfile",
    "FLAC": "flac",
    "SDL": r"sdl2\b",
    "SDL_image": "sdl2_image",
    "SDL_mixer": "sdl2_mixer",
    "SDL_ttf": "sdl2_ttf",
    "brotli": "brotli",
    "bzip2": "bz2|bzip2",
    "expat": "expat",
    "freetype": "freetype",
    "harfbuzz": "harfbuzz|sdl2_ttf",
    "jpeg": "jpeg",
    "libffi": "ffi",
    "mpdecimal": "mpdec",
    "mpg123": "mpg123",
    "ogg-vorbis": "ogg|vorbis",
    "opus": r"opus\b",
    "opusfile": "opusfile",
    "png": "png",
    "portmidi": "portmidi",
    "tiff": "tiff",
    "Microsoft-runtime": "vcruntime|msvcp",
    "Microsoft-UCRT": "ucrtbase|api-ms-win",
    "wavpack": "wavpack",
    "webp": "webp|sharpyuv",
    "xmp": "xmp",
    "xz": "lzma",
    "zlib": r"z\b|zlib",
}
# Parts of Python or pygame that no library's name shows; and the GPL, on which PyTMX's LGPL rests.
BUILT_IN = (
    "FreeSans",
    "GPL-3.0",
    "SDL_gfx",
    "bzip2",
    "expat",
    "libffi",
    "mpdecimal",
    "sse2neon",
    "xz",
    "zlib",
)
PREFACE = """\
Reign of Cthulhu is under the MIT licence, in LICENSE.txt. It is packed with the works below.

pygame-ce, PyTMX and some of the native libraries are under the GNU LGPL, and are unchanged. The native
libraries are separate files, which you may replace. To use another version of a Python package, build the
game from its source. The source of pygame-ce, with the scripts that fetch and build its libraries, is at
https://github.com/pygame-community/pygame-ce, and that of PyTMX at https://github.com/bitcraft/pytmx.

This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.
"""


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _python() -> Iterator[tuple[str, str]]:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    found = [path for folder in folders for path in sorted(folder.glob("LICENSE*.txt"))]
    yield f"Python {platform.python_version()}", _read(found[0]) if found else ""


def _packages(entries: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    """Every installed package that has a file in the build. PyInstaller's is its boot loader."""
    sources = {Path(source) for _, source, _ in entries if source}
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        files = [Path(str(file.locate())) for file in package.files or ()]
        if package.name.lower() == "pyinstaller" or not sources.isdisjoint(files):
            texts = (_read(path) for path in files if re.match(r"LICEN[CS]E|COPYING|NOTICE|LGPL", path.name))
            yield f"{package.name} {package.version}", "\n\n".join(dict.fromkeys(texts))


def _libraries(entries: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    names = {Path(name).name for name, _, kind in entries if kind == "BINARY"}
    unknown = {name for name in names if not re.match("(lib)?python", name, re.IGNORECASE)}
    for text in sorted({*LIBRARIES, *BUILT_IN}, key=str.lower):
        pattern = f"(lib)?({LIBRARIES.get(text, '$')})"
        covered = sorted(name for name in names if re.match(pattern, name, re.IGNORECASE))
        unknown -= set(covered)
        if covered or text in BUILT_IN:
            yield f"{text}: {', '.join(covered)}" if covered else text, _read(TEXTS / f"{text}.txt")
    yield from ((name, "") for name in sorted(unknown))


def write_notices(path: Path, entries: Sequence[Entry]) -> None:
    """A missing text is marked and warned of. A private build goes on; the packaged tests fail."""
    parts = [PREFACE]
    for title, text in (*_python(), *_packages(entries), *_libraries(entries)):
        if not text:
            print(f"Warning: no licence text is known for {title}.", file=sys.stderr)
        parts.append(f"{'=' * 100}\n{title}\n{'=' * 100}\n\n{text.rstrip() or f'{MISSING} {title}'}\n")
    path.write_text("\n".join(parts), encoding="utf-8")
