"""What a module's question shows, as data. `spread_view` draws it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from pygame import Surface

from game.engine.game import Game
from game.engine.records import Action
from game.engine.steps import Question
from game.rules.base import FINALE
from game.storage.scenery import GameMap
from game.ui.board.targets import Target
from game.ui.canvas import Tip
from game.ui.shapes import Size

Q = TypeVar("Q", bound=Question)
Face = Callable[[GameMap, Size], Surface]


class Entry(NamedTuple):
    action: Action | None  # None for what is shown but cannot be taken.
    label: str
    detail: str = ""
    picture: Face | None = None
    tip: Callable[[], Tip] | None = None
    repeats: int = 0  # How many more of its kind follow the action.


class Spread(NamedTuple):
    title: str
    entries: list[Entry]
    text: str = ""
    picture: Face | None = None
    dice: tuple[int, ...] = ()
    as_cards: bool = False
    is_story: bool = False
    shows_only: bool = False  # Its cards are there to be seen, not taken.


SPREADS: dict[type[Question], Callable[[Game, Any], Spread]] = {}
# These come first in the final battle, and give None for a question that is asked as usual.
BATTLE_SPREADS: dict[type[Question], Callable[[Game, Any], Spread | None]] = {}


def spreads(kind: type[Q]) -> Callable[[Callable[[Game, Q], Spread]], None]:
    return lambda make: SPREADS.update({kind: make})


def spread_of(game: Game) -> Spread | None:
    question = game.question
    own = BATTLE_SPREADS.get(type(question)) if question and game.state.phase == FINALE else None
    if own and (spread := own(game, question)):
        return spread
    return SPREADS[type(question)](game, question) if question and type(question) in SPREADS else None


def entry_target(index: int) -> Target:
    return Target("entry", what=index)
