"""The ways between screens. They lead round in circles, so this is the one place that knows them all."""

from collections.abc import Callable
from pathlib import Path

from game.storage.files import BadFile
from game.storage.session import Session
from game.storage.shelf import cause_of
from game.text.language import _
from game.ui.app import App
from game.ui.board.scene import BoardScene
from game.ui.scenes.asking import ConfirmScene
from game.ui.scenes.credits import CreditsScene
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.library import LibraryScene
from game.ui.scenes.map_list import MapListScene
from game.ui.scenes.mishap import MishapScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.title import TitleScene


class Screens:
    def __init__(self, app: App) -> None:
        self.app = app
        self._session: Session | None = None

    def title(self) -> None:
        self._session = None
        self.app.show(TitleScene(self.app))

    def new_game(self) -> None:
        self.app.push(NewGameScene(self.app))

    def board(self, session: Session) -> None:
        self._session = session
        self.app.show(BoardScene(self.app, session))

    def leaving(self, leave: Callable[[], object]) -> None:
        """Leaving a game loses nothing, unless it cannot be saved; then this asks first."""
        if session := self._session:
            session.autosave.wait()
            if session.autosave.trouble:
                session.store()
                session.autosave.wait()
        if session and session.autosave.trouble and not isinstance(self.app.scenes[-1], ConfirmScene):
            text = _("Not saved: {cause}.").format(cause=session.autosave.trouble)
            self.app.push(ConfirmScene(self.app, _("Leave without saving?"), text, _("Leave"), leave))
        else:
            leave()

    def open_save(self, path: Path) -> None:
        self.leaving(lambda: self._with_save(path, self.board))

    def replay_of(self, path: Path) -> None:
        self._with_save(path, self.replay)

    def _with_save(self, path: Path, show: Callable[[Session], None]) -> None:
        try:
            show(Session.resume(path))
        except BadFile as error:
            self.app.notify(cause_of(error, path), 10)

    def replay(self, session: Session, position: int = 1) -> None:
        self.app.push(ReplayScene(self.app, session, position))

    def library(self) -> None:
        self.app.push(LibraryScene(self.app))

    def maps(self, choose: Callable[[Path], object]) -> None:
        self.app.push(MapListScene(self.app, choose))

    def mishap(self, error: Exception) -> None:
        if isinstance(self.app.scenes[-1], MishapScene):
            raise error
        self.app.show(MishapScene(self.app, error, self._session))

    def pause(self, board: BoardScene) -> None:
        self.app.push(PauseScene(self.app, board.play))

    def ending(self, board: BoardScene) -> None:
        self.app.push(EndingScene(self.app, board.play.session))

    def settings(self) -> None:
        self.app.push(SettingsScene(self.app))

    def credits(self) -> None:
        self.app.push(CreditsScene(self.app))
