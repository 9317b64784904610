"""Unfinished work, as data. All of it lies on the state's stack, so a game saves at any moment."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from game.engine.records import Action

if TYPE_CHECKING:
    from game.engine.game import Game

STEPS_BY_TAG: dict[str, type["Step"]] = {}


@frozen
class Step:
    """`tag` names the step in saves, so it never changes once released."""

    tag: ClassVar[str]

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        if "tag" in vars(cls) and STEPS_BY_TAG.setdefault(cls.tag, cls) is not cls:
            raise TypeError(f"two steps have the tag {cls.tag!r}")

    def run(self, game: "Game") -> None:
        raise NotImplementedError


@frozen
class Question(Step):
    """A step that waits for `seat`. With one option it answers itself; with none it is dropped."""

    # A patient game asks this question even when it has a single option.
    worth_a_pause: ClassVar[bool] = False

    seat: int

    def options(self, game: "Game") -> Sequence[Action]:
        raise NotImplementedError

    def answer(self, game: "Game", action: Action) -> None:
        raise NotImplementedError

    def why_not(self, game: "Game", action: Action) -> str:
        return "not_an_answer"
