"""What the window asks of a screen."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from pygame import Event

from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    opaque = True  # Otherwise the scene under it is drawn first.
    idles = False  # Has idle motion.
    left_focus: Hashable = None  # Where the keyboard was when another scene opened over it.

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def shows_tips(self) -> bool:
        return True

    def update(self, seconds: float) -> bool:
        """Called on the top scene. True asks for a frame."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def key(self, event: Event) -> bool:
        """True if the key was used."""
        return False

    def typed(self, text: str) -> None:
        pass

    def resumed(self) -> None:
        """The scene over it has closed."""

    def back(self) -> None:
        self.app.pop()

    def danger(self) -> float | None:
        """How tense the music should be, from 0 to 1; None leaves it to the scene below."""
        return None
