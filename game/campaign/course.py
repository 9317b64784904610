"""How a campaign goes from chapter to chapter. Every step gives a new `Progress`, and touches no file."""

from attrs import evolve, frozen

from game.campaign.book import Book, Chapter, Finale, Variation, result_marks
from game.engine.chance import Chance
from game.engine.state import Setup, State
from game.modules import rules_for
from game.rules.base import FULL_SANITY, Role
from game.twists.boons import BOONS

RESERVES = 2
REST = 2  # The sanity that those who played regain between chapters.
BOONS_OFFERED = 3


@frozen
class Member:
    role: str
    sanity: int = FULL_SANITY
    keepsakes: tuple[str, ...] = ()  # More than one only while the choice is open.


@frozen
class Result:
    """A finished chapter, and what was decided after it."""

    ending: str
    won: bool
    excelled: bool
    turns: int
    attempts: int
    team: tuple[str, ...]
    told: bool = False  # Its closing passage has been read.
    finale: int | None = None
    boon: str = ""
    mark: str = ""


@frozen
class Progress:
    seed: int
    difficulty: str
    roster: tuple[Member, ...]
    team: tuple[str, ...]  # By seat.
    results: tuple[Result, ...] = ()
    attempt: int = 0  # At the next chapter.
    playing: bool = False


@frozen
class Course:
    """Its `stage` is one of: briefing, playing, aftermath, finale, keepsake, boon, choice, over."""

    book: Book
    progress: Progress

    @classmethod
    def begin(cls, book: Book, setup: Setup) -> "Course":
        """Whoever the setup does not name is picked by its seed."""
        roles = Chance(setup.seed).shuffled(list(rules_for(book.map_of(0).board).deck(Role)))
        roster = list(dict.fromkeys([*setup.investigators, *roles]))[: setup.players + RESERVES]
        team = tuple(roster[: setup.players])
        return cls(book, Progress(setup.seed, setup.difficulty, tuple(map(Member, roster)), team))

    # What stands.

    @property
    def number(self) -> int:
        """Of the chapter that is being played or comes next, from 0."""
        return len(self.progress.results)

    @property
    def chapter(self) -> Chapter:
        return self.book.chapters[self.number]

    @property
    def last_chapter(self) -> Chapter:
        return self.book.chapters[self.number - 1]

    @property
    def stage(self) -> str:
        progress = self.progress
        if progress.playing or not progress.results:
            return "playing" if progress.playing else "briefing"
        last, chapter = progress.results[-1], self.last_chapter
        if not last.told:
            return "aftermath"
        if chapter.endings and last.finale is None:
            return "finale"
        if self.number >= len(self.book.chapters):
            return "over"
        if self.packer:
            return "keepsake"
        if last.won and not last.boon and self.boons_offered:
            return "boon"
        return "choice" if chapter.choice and not last.mark else "briefing"

    @property
    def is_won(self) -> bool:
        return self.number >= len(self.book.chapters) and self.progress.results[-1].won

    @property
    def marks(self) -> set[str]:
        found = set()
        for number, result in enumerate(self.progress.results):
            lost, won, excelled = result_marks(number)
            found |= {won if result.won else lost, excelled * result.excelled, result.mark}
        return found - {""}

    @property
    def variations(self) -> list[Variation]:
        return [variation for variation in self.chapter.variations if variation.applies(self.marks)]

    @property
    def finale(self) -> Finale:
        return next(ending for ending in self.last_chapter.endings if ending.applies(self.marks))

    @property
    def boons(self) -> list[str]:
        return [result.boon for result in self.progress.results if result.boon]

    @property
    def boons_offered(self) -> list[str]:
        drawn = Chance(self.progress.seed, shuffles=self.number).shuffled(BOONS)
        return [boon for boon in drawn if boon not in self.boons][:BOONS_OFFERED]

    @property
    def lost_towns(self) -> list[str]:
        played = zip(self.book.chapters, self.progress.results, strict=False)
        return [chapter.town for chapter, result in played if not result.won]

    @property
    def packer(self) -> Member | None:
        """Who has yet to choose what to keep."""
        return next((member for member in self.progress.roster if len(member.keepsakes) > 1), None)

    def member(self, role: str) -> Member:
        return next(member for member in self.progress.roster if member.role == role)

    def options(self) -> list[str]:
        """The answers to this stage. In the briefing it is to set out; a chapter in play has none."""
        match self.stage:
            case "keepsake" if self.packer:
                return list(self.packer.keepsakes)
            case "boon":
                return self.boons_offered
            case "choice" if self.last_chapter.choice:
                return [option.mark for option in self.last_chapter.choice.options]
            case "playing" | "over":
                return []
        return [""]

    # Steps.

    def answered(self, option: str = "") -> "Course":
        if option not in self.options():
            raise ValueError(f"{option!r} does not answer the {self.stage}")
        match self.stage:
            case "briefing":
                return self._with(playing=True)
            case "aftermath":
                return self._noting(told=True)
            case "finale":
                return self._noting(finale=self.last_chapter.endings.index(self.finale))
            case "boon":
                return self._noting(boon=option)
            case "choice":
                return self._noting(mark=option)
        roster = self.progress.roster
        return self._with(
            roster=tuple(evolve(m, keepsakes=(option,)) if m == self.packer else m for m in roster)
        )

    def seated(self, seat: int, role: str) -> "Course":
        """Someone who is in the team already changes seats."""
        team = self.progress.team
        swap = {team[seat]: role, role: team[seat]}
        return self._with(team=tuple(swap.get(other, other) for other in team))

    def retried(self) -> "Course":
        return self._with(playing=False, attempt=self.progress.attempt + 1)

    def concluded(self, state: State) -> "Course":
        """The chapter's result and all that follows from it, in one step."""
        progress, chapter = self.progress, self.chapter
        won = chapter.goal.is_met(state)
        excelled = won and bool(chapter.second_goal and chapter.second_goal.holds(state))
        result = Result(state.ending, won, excelled, state.turn, progress.attempt + 1, progress.team)
        survivors = {
            member.role: Member(
                member.role,
                FULL_SANITY if excelled else min(FULL_SANITY, member.sanity + REST),
                tuple(sorted(card for card in member.hand if isinstance(card, str))),
            )
            for member in state.team
        }
        roster = tuple(survivors.get(m.role) or evolve(m, sanity=FULL_SANITY) for m in progress.roster)
        return self._with(results=(*progress.results, result), roster=roster, attempt=0, playing=False)

    def _with(self, **changes: object) -> "Course":
        return Course(self.book, evolve(self.progress, **changes))  # type: ignore[arg-type]

    def _noting(self, **changes: object) -> "Course":
        *earlier, last = self.progress.results
        return self._with(results=(*earlier, evolve(last, **changes)))  # type: ignore[arg-type]
