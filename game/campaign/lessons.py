"""The tutorial's lessons, which are TOML files: a position, steps to follow, and a goal."""

from functools import cache

from attrs import frozen

from game.campaign.goals import Goal
from game.campaign.layout import cards_named, place_named
from game.campaign.position import Position, set_out
from game.engine.board import Board
from game.engine.records import Action
from game.modules import rules_for
from game.rules.base import PASS
from game.storage.codec import decode
from game.storage.files import read_toml
from game.storage.folders import ASSETS, DEFAULT_MAP
from game.storage.hills import map_for
from game.storage.maps import load_map
from game.storage.saves import Label
from game.storage.session import Session


@frozen
class Move:
    """An action, by as much of it as tells it from the others."""

    kind: str
    place: str = ""
    card: str = ""
    holder: int | None = None  # The seat whose card it is.

    def matches(self, action: Action, board: Board) -> bool:
        return (
            action.kind == self.kind
            and (not self.place or action.place == place_named(board, self.place))
            and self.holder in (None, action.seat)
            and (not self.card or list(action.cards[:1]) == cards_named(board, [self.card]))
        )


@frozen
class LessonStep:
    say: str
    do: tuple[Move, ...]
    by: str = ""  # The kind of thing to click first, where there are several ways.


@frozen
class Lesson:
    title: str
    position: Position
    steps: tuple[LessonStep, ...]
    closing: str
    goal: Goal | None = None
    modules: tuple[str, ...] = ()

    def remaining(self, session: Session) -> tuple[int, tuple[Move, ...]]:
        """The current step and its moves still to make. It follows from the history, so undo and loading keep it."""
        history = session.history
        made = sum(history.action(index) != PASS for index in range(1, history.played))
        for index, step in enumerate(self.steps):
            if made < len(step.do):
                return index, step.do[made:]
            made -= len(step.do)
        return len(self.steps), ()

    def is_passed(self, session: Session) -> bool:
        return self.goal.is_met(session.game.state) if self.goal else not self.remaining(session)[1]


@cache
def lessons() -> dict[str, Lesson]:
    return {
        path.stem: decode(read_toml(path), Lesson, path.name)
        for path in sorted((ASSETS / "lessons").glob("*.toml"))
    }


def begin_lesson(name: str) -> Session:
    lesson = lessons()[name]
    game_map = map_for(load_map(DEFAULT_MAP), lesson.modules)
    rules = rules_for(game_map.board, lesson.modules)
    return Session.at(game_map, rules, set_out(rules, lesson.position), Label(lesson=name))
