"""Reads a campaign's folder, and refuses a wrong one by file and key."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TypeVar

from attrs import evolve

from game.campaign.book import Book, Chapter, Cover, Finale, Passage, result_marks
from game.campaign.layout import plain, town_named
from game.campaign.proofs import chapter_faults, text_faults
from game.modules import with_needs
from game.storage.codec import decode
from game.storage.files import BadFile, read_toml
from game.storage.folders import ASSETS, SHIPPED_MAPS, campaigns_folder
from game.storage.maps import load_map
from game.storage.pictures import measure_picture
from game.storage.scenery import GameMap
from game.text.language import _

T = TypeVar("T")
Pictured = TypeVar("Pictured", Passage, Finale)

COVER = "campaign.toml"
SHIPPED = ASSETS / "campaigns"
DEFAULT_CAMPAIGN = SHIPPED / "last-survey"
MOST_CHAPTERS = 40


def list_campaigns() -> list[Path]:
    folders = (path for root in (SHIPPED, campaigns_folder()) for path in sorted(root.glob("*")))
    return [folder for folder in folders if _file_in(folder, COVER).is_file()]


@cache
def shipped_book(name: str) -> Book:
    if name not in (folder.name for folder in SHIPPED.iterdir()):
        raise BadFile(_("is from the unknown campaign {name!r}").format(name=name))
    return load_book(SHIPPED / name)


def book_in(folder: Path) -> Book:
    return shipped_book(folder.name) if folder.parent == SHIPPED else load_book(folder)


def load_book(path: Path) -> Book:
    """`path` is the campaign's folder, or any TOML file in it."""
    folder = path.parent if path.suffix.lower() == ".toml" and not path.is_dir() else path
    with _blaming(cover_file := _file_in(folder, COVER)):
        cover = _read(cover_file, Cover)
        if not 1 <= len(cover.chapters) <= MOST_CHAPTERS:
            raise _at("chapters", _("name from 1 to {limit} files").format(limit=MOST_CHAPTERS))
        for key, problem in text_faults(cover):
            raise _at(key, problem)
    files = [_file_in(folder, name) for name in cover.chapters]
    if not (path.is_dir() or any(_file_in(folder, path.name) == file for file in (cover_file, *files))):
        with _blaming(path):
            raise BadFile(_("is not among the chapters of {name}").format(name=COVER))
    chapters, maps, marks = list[Chapter](), dict[str, GameMap](), set[str]()
    for number, file in enumerate(files):
        with _blaming(file):
            chapter = _with_pictures(_read(file, Chapter), folder)
            chapter = evolve(chapter, modules=(*(chapters[-1].modules if chapters else ()), *chapter.modules))
            if chapter.map not in maps:
                maps[chapter.map] = _keyed("map", load_map, _map_file(folder, chapter.map))
            for key, problem in chapter_faults(chapter, maps[chapter.map], marks, number):
                raise _at(key, problem)
        marks.update(
            result_marks(number), (option.mark for option in chapter.choice.options) if chapter.choice else ()
        )
        # Players read the town's name, so it takes the map's spelling.
        board = maps[chapter.map].board
        town = board.towns[town_named(board, chapter.town)]
        chapters.append(evolve(chapter, town=town, modules=with_needs(map(plain, chapter.modules))))
    return Book(cover, tuple(chapters), maps)


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except BadFile as error:
        raise BadFile(_("campaign file {path!r}: {error}").format(path=str(file), error=error)) from error


def _at(key: str, problem: str) -> BadFile:
    return BadFile(_("{problem} at {field}").format(problem=problem, field=key))


def _keyed(key: str, load: Callable[[Path], T], path: Path) -> T:
    try:
        return load(path)
    except BadFile as error:
        raise _at(key, str(error)) from error


def _read(file: Path, kind: type[T]) -> T:
    return decode(read_toml(file), kind, kind.__name__.lower())


def _file_in(folder: Path, name: str) -> Path:
    """The file of this name in any letter case. Only the last part of the name counts."""
    wanted = Path(name.strip()).name
    alike = (path for path in sorted(folder.glob("*")) if path.name.casefold() == wanted.casefold())
    return folder / wanted if (folder / wanted).exists() else next(alike, folder / wanted)


def _map_file(folder: Path, name: str) -> Path:
    own, shipped = _file_in(folder, name), _file_in(SHIPPED_MAPS, name)
    return shipped if shipped.exists() and not own.exists() else own


def _with_pictures(chapter: Chapter, folder: Path) -> Chapter:
    """Each picture becomes the name of a shipped painting, or the whole path of the campaign's own file."""

    def found(key: str, part: Pictured) -> Pictured:
        name = part.picture.strip()
        if not name or name.lower() in _paintings():
            return evolve(part, picture=name.lower())
        file = _file_in(folder, name)
        _keyed(f"{key}.picture", measure_picture, file)
        return evolve(part, picture=str(file.resolve()))

    return evolve(
        chapter,
        opening=found("opening", chapter.opening),
        won=found("won", chapter.won),
        lost=found("lost", chapter.lost),
        endings=tuple(found(f"endings[{index}]", ending) for index, ending in enumerate(chapter.endings)),
    )


@cache
def _paintings() -> set[str]:
    art = ASSETS / "art"
    return {
        f"{folder}/{path.stem}" for folder in ("story", "scenes") for path in (art / folder).glob("*.webp")
    }
