"""The ways between screens. They lead round in circles, so this is the one place that knows them all."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from game.campaign.journey import Journey
from game.campaign.lessons import begin_lesson, lessons
from game.engine.state import Setup
from game.storage.codes import daily_game
from game.storage.files import BadFile
from game.storage.session import Session
from game.storage.shelf import cause_of, delete, rename
from game.text.language import _
from game.ui.app import App
from game.ui.board.chapter_play import ChapterPlay
from game.ui.board.coach import LessonPlay
from game.ui.board.scene import BoardScene
from game.ui.board.team_play import TeamPlay
from game.ui.scenes.asking import ConfirmScene
from game.ui.scenes.campaign.desk import DeskScene
from game.ui.scenes.campaign.picking import PickScene
from game.ui.scenes.campaign.starting import CampaignsScene, NewCampaignScene
from game.ui.scenes.campaign.story import closing_passage, opening_passage
from game.ui.scenes.campaign.verdict import ChapterOverScene
from game.ui.scenes.credits import CreditsScene
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.library import LibraryScene
from game.ui.scenes.map_list import MapListScene
from game.ui.scenes.mishap import MishapScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.records import RecordsScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.team import TeamScene
from game.ui.scenes.title import TitleScene
from game.ui.scenes.tutorial import LessonOverScene, LessonsScene


class Screens:
    def __init__(self, app: App) -> None:
        self.app = app
        self._session: Session | None = None

    def is_in_play(self, path: Path) -> bool:
        return self._session is not None and self._session.autosave.path.resolve() == path.resolve()

    def rename_save(self, path: Path, name: str) -> None:
        """A campaign in play renames itself. If its file changed under it, it would go on in a second one."""
        if self._session and self._session.annex and self.is_in_play(path):
            self._session.relabel(campaign=name)
        else:
            rename(path, name)

    def title(self) -> None:
        self._session = None
        self.app.show(TitleScene(self.app))

    def new_game(self, like: Setup | None = None) -> None:
        self.app.push(NewGameScene(self.app, like))

    def daily_game(self) -> None:
        self.board(Session.begin(*daily_game(date.today())))
        self.app.notify(_("Today's game: everyone who plays it has this same deal."), 6, good=True)

    def board(self, session: Session) -> None:
        """For a campaign, wherever it stands."""
        if session.annex:
            self.journey(Journey(session))
        else:
            self._session = session
            self.app.show(BoardScene(self.app, session))

    def campaigns(self) -> None:
        scene = CampaignsScene(self.app)
        self.app.push(scene if scene.count() else NewCampaignScene(self.app))

    def new_campaign(self) -> None:
        self.app.push(NewCampaignScene(self.app))

    def journey(self, journey: Journey) -> None:
        app, course, self._session = self.app, journey.course, journey.session
        if course.stage == "playing":
            app.show(BoardScene(app, journey.session, journey))
        elif course.stage in ("keepsake", "boon", "choice"):
            app.show(PickScene(app, journey))
        elif course.stage in ("aftermath", "finale"):
            app.show(closing_passage(app, course, partial(self.answer, journey)))
        else:
            self.campaign_desk(journey)
            if course.stage == "briefing" and not course.progress.attempt:
                app.push(opening_passage(app, course))

    def answer(self, journey: Journey, option: str = "") -> None:
        journey.answer(option)
        self.journey(journey)

    def campaign_desk(self, journey: Journey) -> None:
        self.app.show(DeskScene(self.app, journey))

    def chapter_replay(self, journey: Journey, number: int) -> None:
        try:
            self.replay(journey.replay(number))
        except BadFile as error:
            self.app.notify(str(error), 10)

    def records(self) -> None:
        self.app.push(RecordsScene(self.app))

    def leaving(self, leave: Callable[[], object]) -> None:
        """Leaving a game loses nothing, unless it cannot be saved; then this asks first."""
        if session := self._session:
            session.autosave.wait()
            if session.autosave.trouble or not (session.autosave.path.exists() or session.label.lesson):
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

    def rulebook(self, page: str = "turn") -> None:
        self.app.push(RulebookScene(self.app, page))

    def tutorial(self) -> None:
        self.app.push(LessonsScene(self.app))

    def lesson(self, name: str) -> None:
        self.board(begin_lesson(name))

    def offer_tutorial(self) -> None:
        """Once, at the first start."""
        if "welcome" not in self.app.settings.seen:
            self.app.remember("welcome")
            text = _(
                "New to the game? Five short lessons teach it.\nYou can also find them on the title screen."
            )
            first = partial(self.lesson, next(iter(lessons())))
            self.app.push(
                ConfirmScene(self.app, _("Welcome"), text, _("Start the tutorial"), first, _("Skip"))
            )

    def team(self, play: TeamPlay) -> None:
        self.app.push(TeamScene(self.app, play))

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
        play = board.play
        if isinstance(play, ChapterPlay):
            self.app.push(ChapterOverScene(self.app, play.journey))
            return
        if not isinstance(play, LessonPlay):
            self.app.push(EndingScene(self.app, play.session))
            return
        self.app.push(
            LessonOverScene(self.app, play.session.label.lesson, play.lesson.is_passed(play.session))
        )
        # A finished lesson is nothing to continue.
        play.session.autosave.wait()
        with suppress(OSError):
            delete(play.session.autosave.path)

    def settings(self) -> None:
        self.app.push(SettingsScene(self.app))

    def credits(self) -> None:
        self.app.push(CreditsScene(self.app))
