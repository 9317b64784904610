"""The menu over a game in progress."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.storage.files import in_words
from game.text.language import _
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.board.chapter_play import ChapterPlay
from game.ui.board.play import Play
from game.ui.board.team_play import TeamPlay
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.asking import NameScene, draw_code


class PauseScene(Scene):
    opaque = False

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.play = play

    def _ask_for_name(self) -> None:
        name = _("Turn {turn}").format(turn=self.play.game.state.turn)
        self.app.push(NameScene(self.app, _("Save this game"), name, _("Save"), self._save))

    def _save(self, name: str) -> None:
        try:
            self.play.session.save_as(name)
            self.app.notify(_("Saved as “{name}”.").format(name=name), good=True)
        except OSError as error:
            self.app.notify(_("Not saved: {cause}.").format(cause=in_words(error)), 8)

    def _replay(self) -> None:
        session = self.play.session
        self.app.screens.replay(session, session.history.played if session.label.may_rewind else 1)

    def draw(self, canvas: Canvas) -> None:
        session, screens = self.play.session, self.app.screens
        entries: list[tuple[str, str, Callable[[], object]]] = [
            ("resume", _("Resume"), self.back),
            ("save", _("Save as…"), self._ask_for_name),
            ("load", _("Load"), self.app.screens.library),
            ("replay", _("Rewind") if session.label.may_rewind else _("Replay"), self._replay),
            ("piles", _("Discards and chronicle"), self.play.table.open_piles),
            ("rulebook", _("Rulebook"), screens.rulebook),
            ("settings", _("Settings"), self.app.screens.settings),
            ("title", _("Title screen"), partial(screens.leaving, screens.title)),
            ("quit", _("Quit"), partial(screens.leaving, self.app.quit)),
        ]
        if isinstance(self.play, TeamPlay):
            entries.insert(1, ("team", _("The team"), partial(screens.team, self.play)))
        if isinstance(self.play, ChapterPlay):
            entries.insert(2, ("campaign", _("Campaign"), partial(screens.campaign_desk, self.play.journey)))
        box = widgets.dialog(canvas, 400, 182 + 46 * len(entries), _("Paused"))
        for index, (key, label, act) in enumerate(entries):
            widgets.button(
                canvas, key, FRect(box.x, box.y + index * 46, box.w, 40), label, act, primary=not index
            )
        draw_code(canvas, self.app, session, FRect(box.x, box.bottom - 72, box.w, 30))
        trouble = self.play.session.autosave.trouble
        note = (
            _("Not saved: {cause}.").format(cause=trouble)
            if trouble
            else _("The game is saved after every move.")
        )
        footer = FRect(box.x, box.bottom - 36, box.w, 44)
        canvas.paragraph(note, footer, colour=theme.DANGER if trouble else theme.MUTED, align=0.5)
