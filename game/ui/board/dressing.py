"""How a module shows on the board, beyond the base game's pieces."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.records import Action
from game.ui import theme
from game.ui.board.targets import Target
from game.ui.canvas import Canvas, Tip

if TYPE_CHECKING:
    from game.ui.board.play import Play
    from game.ui.board.stage import Stage


class Token(NamedTuple):
    """A picture that stands beside a location, and can be clicked as `Target("token", place, name)`."""

    place: int
    name: str
    faint: bool = False  # It is only on its way here.
    verb: str = ""  # The kind of action that a click on it asks for.
    owner: str = ""  # The investigator whose face it bears.


class Badge(NamedTuple):
    """An entry of the ledger: an icon, or else a picture, and perhaps a number."""

    icon: str
    text: str
    tip: Callable[[], Tip]
    colour: str = theme.BONE
    picture: str = ""
    spent: bool = False
    label: str = ""  # Shown before the number while there is room.
    on_sheet: bool = False  # A click opens the sheet, where it is used.


class Omen(NamedTuple):
    """A chance that the odds overlay shows on a location."""

    place: int
    icon: str
    text: str


class Dressing:
    has_banner = False

    def draw_banner(self, canvas: Canvas, stage: "Stage", box: FRect) -> None:
        """A strip of its own above the map. It is kept until the state changes."""

    def risks(self, game: Game, actions: tuple[Action, ...]) -> Iterable[tuple[str, str]]:
        """Warnings about these actions: texts and their colours."""
        return ()

    def omens(self, game: Game) -> Iterable[Omen]:
        return ()

    def legend(self, game: Game) -> str:
        """What its omens mean."""
        return ""

    def tokens(self, game: Game) -> Iterable[Token]:
        return ()

    def draw_on_ground(self, canvas: Canvas, stage: "Stage") -> Iterable[FRect]:
        """Under the pieces. Gives what it covers, so that names there can go in front."""
        return ()

    def places_shown(self, game: Game, target: Target) -> Iterable[int]:
        """Those that hovering over the target points to, and that its tip must leave in view."""
        return ()

    def draw_on_map(self, canvas: Canvas, stage: "Stage") -> None:
        pass

    def draw_pointers(self, canvas: Canvas, stage: "Stage") -> None:
        """What hovering or a question brings up on the map. It lies above the tokens."""

    def draw_on_frame(self, canvas: Canvas, stage: "Stage") -> None:
        """What keeps its place at the map's edge while the view moves."""

    def ruins(self, game: Game) -> Iterable[int]:
        """The locations that are destroyed."""
        return ()

    def badges(self, game: Game) -> Iterable[Badge]:
        return ()

    def draw_over(self, canvas: Canvas, stage: "Stage", view: FRect) -> None:
        """Above the map and all that stands on it."""

    def draw_seat(self, canvas: Canvas, stage: "Stage", seat: int, row: FRect) -> bool:
        """True if it has taken the row under the investigator's name."""
        return False

    def draw_keys(self, canvas: Canvas, play: "Play", box: FRect) -> FRect:
        """Its own buttons in the bottom bar, from the right. Gives the room that is left."""
        return box

    def hides_buttons(self, game: Game) -> bool:
        return False

    def verb_for(self, game: Game, target: Target) -> str:
        """The kind of action that a click on this target of its own asks for."""
        return ""

    def seat_lines(self, game: Game, seat: int) -> Iterable[tuple[str, str]]:
        return ()

    def shoggoth_lines(self, game: Game) -> Iterable[tuple[str, str]]:
        return ()

    def tip(self, game: Game, target: Target) -> Tip | None:
        """For a target of the module's own."""
        return None

    def place_lines(self, game: Game, place: int) -> Iterable[tuple[str, str]]:
        """What it adds to a location's tip: texts and their colours."""
        return ()


DRESSINGS: dict[str, Dressing] = {}  # By the name of the module.


def dressings_for(rules: Rules) -> list[Dressing]:
    return [DRESSINGS[module.name] for module in rules.modules if module.name in DRESSINGS]


def ruins_in(game: Game) -> frozenset[int]:
    return frozenset(place for dressing in dressings_for(game.rules) for place in dressing.ruins(game))


def tokens_in(game: Game) -> list[Token]:
    return [token for dressing in dressings_for(game.rules) for token in dressing.tokens(game)]
