"""A campaign as a player has it: its course and its latest chapter, saved together in one file."""

import json
from contextlib import suppress
from pathlib import Path

from attrs import evolve, frozen

from game.campaign.book import Book
from game.campaign.course import Course, Progress
from game.campaign.dealing import deal_chapter
from game.campaign.reading import SHIPPED, book_in, shipped_book
from game.engine.state import Setup
from game.storage.autosave import Autosave
from game.storage.codec import decode, encode
from game.storage.files import BadFile
from game.storage.history import compact
from game.storage.saves import Annex, Label, Save, pack, unpack
from game.storage.session import Session
from game.text.language import _


@frozen
class _Stored:
    """A shipped campaign is named, so that it can grow. A player's own goes whole, so that the save travels."""

    progress: Progress
    shipped: str = ""
    book: Book | None = None


def course_in(annex: Annex) -> Course:
    stored = decode(json.loads(annex.progress), _Stored, "campaign")
    course = Course(stored.book or shipped_book(stored.shipped), stored.progress)
    if course.number + course.progress.playing > len(course.book.chapters):
        raise BadFile(_("is from a newer release, with more chapters; update the game"))
    if len(annex.chapters) != course.number:
        raise BadFile(_("a finished chapter cannot be read"))
    return course


def can_go_on(save: Save) -> bool:
    """A campaign that was over when it was saved may have been given more chapters since."""
    if save.annex and not save.is_unfinished:
        with suppress(BadFile):
            return course_in(save.annex).stage != "over"
    return save.is_unfinished


class Journey:
    """Each change is one write of the whole file, so a crash leaves the moment before it or the one after."""

    def __init__(self, session: Session) -> None:
        assert session.annex
        self.session = session
        self.course = course_in(session.annex)
        self._chapters = session.annex.chapters
        self._stored = json.loads(session.annex.progress)

    @classmethod
    def begin(cls, folder: Path, setup: Setup, name: str, computers: tuple[int, ...] = ()) -> "Journey":
        shipped = folder.parent == SHIPPED
        book = book_in(folder)
        course = Course.begin(book, setup)
        # A save always holds a game. This one stands in until the team sets out.
        session = _deal(course, Label(computers=computers, campaign=name))
        stored = _Stored(course.progress, folder.name) if shipped else _Stored(course.progress, book=book)
        session.annex = Annex(compact(encode(stored)))
        journey = cls(session)
        journey._go_to(course)
        return journey

    @property
    def name(self) -> str:
        return self.session.label.campaign

    @property
    def is_decided(self) -> bool:
        """The chapter's game is over, and the campaign has yet to take in its result."""
        return self.course.progress.playing and bool(self.session.game.outcome)

    @property
    def is_victory(self) -> bool:
        return self.is_decided and self.course.chapter.goal.is_met(self.session.game.state)

    def answer(self, option: str = "") -> None:
        course = self.course.answered(option)
        if course.progress.playing:
            label = evolve(self.session.label, requests=(), by_hand=False)
            autosave, self.session = self.session.autosave, _deal(course, label)
            self.session.autosave, self.session.is_new = autosave, True
        self._go_to(course)

    def seat(self, seat: int, role: str) -> None:
        self._go_to(self.course.seated(seat, role))

    def retry(self) -> None:
        if self.is_decided:
            self._go_to(self.course.retried())

    def conclude(self) -> None:
        if self.is_decided:
            draft = evolve(self.session.draft(), annex=None)
            self._chapters += (pack(draft),)
            self._go_to(self.course.concluded(self.session.game.state))

    def replay(self, number: int) -> Session:
        """A finished chapter, as a single game."""
        save = unpack(self._chapters[number])
        return Session(evolve(save, label=evolve(save.label, campaign="", goes_on=False)), Autosave())

    def _go_to(self, course: Course) -> None:
        self.course = course
        self._stored["progress"] = encode(course.progress)
        self.session.annex = Annex(compact(self._stored), self._chapters)
        self.session.relabel(goes_on=course.stage != "over")


def _deal(course: Course, label: Label) -> Session:
    return Session.at(course.book.map_of(course.number), *deal_chapter(course), label)
