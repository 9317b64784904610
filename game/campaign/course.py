"""How a campaign goes from chapter to chapter. Every step gives a new `Progress`, and touches no file."""

from attrs import evolve, frozen

from game.campaign.book import Book, Chapter, Finale, Variation, result_marks
from game.campaign.roster import Member, after_chapter, departed
from game.engine.chance import Chance
from game.engine.state import Setup, State
from game.expansion.newcomers import NEWCOMERS
from game.modules import rules_for
from game.rules.base import Role
from game.twists.boons import BOONS

RESERVES = 2
NEWCOMERS_JOINING = 2
BOONS_OFFERED = 3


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
    dead: tuple[str, ...] = ()  # And the retired.


@frozen
class Course:
    """Its `stage` is one of: briefing, playing, aftermath, finale, keepsake, boon, choice, over."""

    book: Book
    progress: Progress

    @classmethod
    def begin(cls, book: Book, setup: Setup) -> "Course":
        """Whoever the setup does not name is picked by its seed."""
        roles = _recruits(book, 0, setup.seed)
        team = tuple(dict.fromkeys([*setup.investigators, *roles]))[: setup.players]
        return cls(book, Progress(setup.seed, setup.difficulty, tuple(map(Member, team)), team))._recruited()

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
    def ancient_one(self) -> str:
        """That of the last variation to name one, or else the chapter's."""
        named = (variation.ancient_one for variation in reversed(self.variations))
        return next(filter(None, named), self.chapter.ancient_one)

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
        course = self._answered(option)
        return course._recruited() if course.stage == "briefing" else course

    def _recruited(self) -> "Course":
        """With the roster full, and someone living in every seat."""
        progress, roles = self.progress, _recruits(self.book, self.number, self.progress.seed)
        fresh = [role for role in roles if role not in (*progress.dead, *(m.role for m in progress.roster))]
        size = len(progress.team) + RESERVES + NEWCOMERS_JOINING * (NEWCOMERS.name in self.chapter.modules)
        roster = (*progress.roster, *map(Member, fresh[: max(0, size - len(progress.roster))]))
        # When every trade has lost someone, another of the same trade comes forward.
        again = progress.dead[: max(0, len(progress.team) - len(roster))]
        roster += tuple(map(Member, again))
        dead = progress.dead[len(again) :]
        spare = (member.role for member in roster if member.role not in progress.team)
        return self._with(
            roster=roster,
            dead=dead,
            team=tuple(next(spare) if role in dead else role for role in progress.team),
        )

    def _answered(self, option: str) -> "Course":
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
        rules = rules_for(self.book.map_of(self.number).board, state.setup.modules)
        return self._with(
            results=(*progress.results, result),
            roster=after_chapter(progress.roster, rules, state, excelled),
            team=tuple(member.role for member in state.team),
            dead=(*progress.dead, *departed(state)),
            attempt=0,
            playing=False,
        )

    def _with(self, **changes: object) -> "Course":
        return Course(self.book, evolve(self.progress, **changes))  # type: ignore[arg-type]

    def _noting(self, **changes: object) -> "Course":
        *earlier, last = self.progress.results
        return self._with(results=(*earlier, evolve(last, **changes)))  # type: ignore[arg-type]


def _recruits(book: Book, number: int, seed: int) -> list[str]:
    """Everyone who could play this chapter, in the order in which they would join: newcomers first."""
    roles = rules_for(book.map_of(number).board, book.chapters[number].modules).deck(Role)
    return sorted(Chance(seed).shuffled(list(roles)), key=lambda role: roles[role].module is not NEWCOMERS)
