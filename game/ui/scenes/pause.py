"""The menu over a game in progress."""

from pygame import FRect

from game.text.language import _
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.board.play import Play
from game.ui.canvas import Canvas
from game.ui.scene import Scene


class PauseScene(Scene):
    opaque = False

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.play = play

    def _leave(self) -> None:
        self.play.session.autosave.wait()
        self.app.screens.title()

    def draw(self, canvas: Canvas) -> None:
        entries = [
            ("resume", _("Resume"), self.back),
            ("piles", _("Discards and chronicle"), self.play.table.open_piles),
            ("settings", _("Settings"), self.app.screens.settings),
            ("title", _("Title screen"), self._leave),
            ("quit", _("Quit"), self.app.quit),
        ]
        box = widgets.dialog(canvas, 400, 146 + 52 * len(entries), _("Paused"))
        for index, (key, label, act) in enumerate(entries):
            widgets.button(
                canvas, key, FRect(box.x, box.y + index * 52, box.w, 44), label, act, primary=not index
            )
        trouble = self.play.session.autosave.trouble
        note = (
            _("Not saved: {cause}.").format(cause=trouble)
            if trouble
            else _("The game is saved after every move.")
        )
        footer = FRect(box.x, box.bottom - 36, box.w, 44)
        canvas.paragraph(note, footer, colour=theme.DANGER if trouble else theme.MUTED, align=0.5)
