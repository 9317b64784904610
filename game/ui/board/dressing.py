"""How a module shows on the board, beyond the base game's pieces."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.engine.game import Game
from game.engine.hooks import Rules
from game.ui.board.choices import Target
from game.ui.canvas import Canvas, Tip

if TYPE_CHECKING:
    from game.ui.board.stage import Stage


class Token(NamedTuple):
    """A picture that stands beside a location, and can be clicked as `Target("token", place, name)`."""

    place: int
    name: str
    faint: bool = False  # It is only on its way here.
    verb: str = ""  # The kind of action that a click on it asks for.


class Dressing:
    def tokens(self, game: Game) -> Iterable[Token]:
        return ()

    def draw_on_map(self, canvas: Canvas, stage: "Stage") -> None:
        pass

    def tip(self, game: Game, target: Target) -> Tip | None:
        """For a target of the module's own."""
        return None

    def place_lines(self, game: Game, place: int) -> Iterable[tuple[str, str]]:
        """What it adds to a location's tip: texts and their colours."""
        return ()


DRESSINGS: dict[str, Dressing] = {}  # By the name of the module.


def dressings_for(rules: Rules) -> list[Dressing]:
    return [DRESSINGS[module.name] for module in rules.modules if module.name in DRESSINGS]


def tokens_in(game: Game) -> list[Token]:
    return [token for dressing in dressings_for(game.rules) for token in dressing.tokens(game)]
