"""What the player sees after an unexpected error. It draws no art, in case the art was the cause."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.storage.files import in_words
from game.storage.reports import write_report
from game.storage.session import Session
from game.text.language import _
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, columns
from game.ui.scene import Scene


class MishapScene(Scene):
    def __init__(self, app: App, error: Exception, session: Session | None) -> None:
        super().__init__(app)
        self.session = session
        try:
            self.report = _("A report with the details is in {folder}").format(
                folder=write_report(error, session)
            )
        except OSError as failure:
            self.report = _("No report could be written ({cause}). The error was: {error}").format(
                cause=in_words(failure), error=repr(error)[:200]
            )

    def back(self) -> None:
        self.app.screens.title()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.box, theme.NIGHT)
        box = widgets.dialog(canvas, 760, 340, _("Something went wrong"))
        entries: list[tuple[str, str, Callable[[], object]]] = [
            ("quit", _("Quit"), self.app.quit),
            ("title", _("Title screen"), self.back),
        ]
        text = self.report
        if self.session:
            entries.append(("resume", _("Back to the game"), partial(self.app.screens.board, self.session)))
            text = f"{_('Your game is kept as it was after its last good move.')}\n\n{text}"
        canvas.paragraph(text, FRect(box.topleft, (box.w, 170)), theme.BODY, align=0.5)
        cells = columns(FRect(box.x, box.bottom - 44, box.w, 44), len(entries), 12)
        for (key, label, act), cell in zip(entries, cells, strict=True):
            widgets.button(canvas, key, cell, label, act, primary=key == entries[-1][0])
