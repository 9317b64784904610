"""A campaign as its files describe it."""

from collections.abc import Iterator, Set

from attrs import Factory, field, frozen

from game.campaign.goals import Goal
from game.campaign.layout import Layout, Names, plain
from game.rules.base import EVIL_STIRS_CARDS
from game.storage.hills import map_for
from game.storage.scenery import GameMap

Words = str  # For players to read, and so for the catalogues.


@frozen
class Passage:
    text: Words
    picture: str = ""


@frozen(kw_only=True)
class Conditional:
    """It applies when the campaign has every mark in `when`, and none in `unless`."""

    when: Names = ()
    unless: Names = ()

    def applies(self, marks: Set[str]) -> bool:
        return marks >= {*map(plain, self.when)} and marks.isdisjoint(map(plain, self.unless))


@frozen
class Variation(Conditional):
    say: Words
    position: Layout = Factory(Layout)
    ancient_one: str = field(default="", converter=plain)


@frozen
class Finale(Conditional):
    title: Words
    text: Words
    picture: str = ""


@frozen
class Option:
    mark: str = field(converter=plain)
    label: Words
    say: Words  # What comes of it, for the journal.


@frozen
class Dilemma:
    question: Words
    options: tuple[Option, ...]


@frozen
class TwistPlan:
    name: str = field(converter=plain)
    places: Names = ()


@frozen
class DeckPlan:
    clues: dict[str, int] = Factory(dict)  # How many of a town's are in the game, where it is not all.
    evil_stirs: int = EVIL_STIRS_CARDS


@frozen
class Chapter:
    title: Words
    town: str  # It is lost with the chapter.
    opening: Passage
    won: Passage
    lost: Passage
    goal: Goal
    second_goal: Goal | None = None
    map: str = "miskatonic.tmx"
    modules: Names = ()
    twist: TwistPlan | None = None
    position: Layout = Factory(Layout)
    deck: DeckPlan = Factory(DeckPlan)
    variations: tuple[Variation, ...] = ()
    choice: Dilemma | None = None
    endings: tuple[Finale, ...] = ()  # The first that applies closes an act, or the campaign.
    ancient_one: str = field(default="", converter=plain)  # Unless a variation names one. Empty for any.

    def words(self) -> Iterator[str]:
        yield from (self.title, self.opening.text, self.won.text, self.lost.text)
        yield from (part.say for part in (self.goal, self.second_goal, *self.variations) if part)
        if self.choice:
            yield self.choice.question
            for option in self.choice.options:
                yield from (option.label, option.say)
        for ending in self.endings:
            yield from (ending.title, ending.text)


@frozen
class Cover:
    """The file `campaign.toml`."""

    title: Words
    blurb: Words
    chapters: Names  # Files beside it.


@frozen
class Book:
    cover: Cover
    chapters: tuple[Chapter, ...]
    maps: dict[str, GameMap]  # By the name that chapters use.

    def map_of(self, number: int) -> GameMap:
        chapter = self.chapters[number]
        return map_for(self.maps[chapter.map], chapter.modules)


def result_marks(number: int) -> tuple[str, str, str]:
    """Those that a chapter leaves when it is lost, when it is won, and when its second goal is met too."""
    return f"lost_{number + 1}", f"won_{number + 1}", f"excelled_{number + 1}"
