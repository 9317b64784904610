"""Unfinished work, as data. All of it lies on the state's stack, so a game saves at any moment."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar, Protocol

from attrs import frozen

from game.engine.records import Action, P, T, interned

if TYPE_CHECKING:
    from game.engine.game import Game

STEPS_BY_TAG: dict[str, type["Step"]] = {}

# What a question's `run` returns when it surely has several options, and will list them if anyone asks.
UNLISTED: Sequence[Action] = (Action("unlisted"),)


class _Constructor(Protocol):
    """Tells the type checker that `of` takes the same arguments as its class."""

    def __get__(self, step: object, kind: Callable[P, T]) -> Callable[P, T]: ...


@frozen
class Step:
    """`tag` names the step in saves, so it never changes once released."""

    tag: ClassVar[str]
    of: ClassVar[_Constructor]  # `Roll.of(seat, cause)` is an interned `Roll(seat, cause)`.

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        cls.of = interned(cls)  # type: ignore[assignment]
        if "tag" in vars(cls) and STEPS_BY_TAG.setdefault(cls.tag, cls) is not cls:
            raise TypeError(f"two steps have the tag {cls.tag!r}")

    def run(self, game: "Game") -> Sequence[Action] | None:
        """Only a question returns anything: its options, when the game must wait for an answer."""
        raise NotImplementedError


@frozen
class Question(Step):
    """A step that waits for `seat`. With one option it answers itself; with none it is dropped."""

    # A patient game asks this question even when it has a single option.
    worth_a_pause: ClassVar[bool] = False

    seat: int

    def run(self, game: "Game") -> Sequence[Action] | None:
        options = self.options(game)
        if options:
            if len(options) > 1 or (game.patient and self.worth_a_pause):
                return options
            self.answer(game, options[0])
        return None

    def options(self, game: "Game") -> Sequence[Action]:
        raise NotImplementedError

    def answer(self, game: "Game", action: Action) -> None:
        raise NotImplementedError

    def allows(self, game: "Game", action: Action) -> bool:
        """Asked only while the options are unlisted."""
        return action in game.legal_actions()

    def why_not(self, game: "Game", action: Action) -> str:
        return "not_an_answer"
