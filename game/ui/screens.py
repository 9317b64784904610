"""The ways between screens. They lead round in circles, so this is the one place that knows them all."""

from pathlib import Path

from game.storage.files import BadFile
from game.storage.session import Session
from game.ui.app import App
from game.ui.board.scene import BoardScene
from game.ui.scenes.credits import CreditsScene
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.title import TitleScene


class Screens:
    def __init__(self, app: App) -> None:
        self.app = app

    def title(self) -> None:
        self.app.show(TitleScene(self.app))

    def new_game(self) -> None:
        self.app.push(NewGameScene(self.app))

    def board(self, session: Session) -> None:
        self.app.show(BoardScene(self.app, session))

    def open_save(self, path: Path) -> None:
        try:
            self.board(Session.resume(path))
        except BadFile as error:
            self.app.notify(str(error), 10)

    def pause(self, board: BoardScene) -> None:
        self.app.push(PauseScene(self.app, board.play))

    def ending(self, board: BoardScene) -> None:
        self.app.push(EndingScene(self.app, board.play.session))

    def settings(self) -> None:
        self.app.push(SettingsScene(self.app))

    def credits(self) -> None:
        self.app.push(CreditsScene(self.app))
