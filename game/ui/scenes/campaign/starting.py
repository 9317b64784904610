"""The list of campaigns, and the setting up of a new one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.campaign.book import Book
from game.campaign.journey import Journey
from game.campaign.reading import DEFAULT_CAMPAIGN, book_in, list_campaigns
from game.engine.state import Setup
from game.storage import shelf
from game.storage.files import BadFile
from game.storage.folders import campaigns_folder
from game.text.language import _, ngettext
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Spot
from game.ui.scenes.asking import NameScene
from game.ui.scenes.library import LibraryScene
from game.ui.scenes.new_game import NewGameScene, Setting
from game.ui.scenes.paged import PagedScene


class CampaignsScene(LibraryScene):
    def listed(self) -> list[tuple[Path, float]]:
        return shelf.list_campaign_saves()

    def title(self) -> str:
        return _("Campaigns")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        key = FRect(self.foot.right - 250, self.foot.y, 250, self.foot.h)
        widgets.button(
            canvas, "new_campaign", key, _("New campaign"), self.app.screens.new_campaign, primary=True
        )


class StoriesScene(PagedScene):
    def __init__(self, app: App, choose: Callable[[Path, Book], object]) -> None:
        super().__init__(app)
        self.folders, self.choose = list_campaigns(), choose
        self._opened: dict[Path, Book | str] = {}

    def title(self) -> str:
        return _("Stories")

    def note(self) -> str:
        return _("Your own campaigns appear here when you put them in {folder}").format(
            folder=campaigns_folder()
        )

    def count(self) -> int:
        return len(self.folders)

    def _pick(self, folder: Path, book: Book) -> None:
        self.choose(folder, book)
        self.back()

    def draw_row(self, canvas: Canvas, index: int, box: FRect) -> None:
        folder = self.folders[index]
        if folder not in self._opened:
            try:
                self._opened[folder] = book_in(folder)
            except BadFile as error:
                self._opened[folder] = str(error)
        book, words = self._opened[folder], box.inflate(-32, -16)
        if isinstance(book, str):
            canvas.panel(box, "#221514", theme.DANGER)
            canvas.paragraph(book, words, theme.BODY, theme.DANGER)
            return
        hovered = canvas.spot(Spot(("story", folder.name), box, partial(self._pick, folder, book)))
        canvas.panel(box, theme.RAISED if hovered else theme.PANEL, theme.LAMP if hovered else theme.EDGE)
        count = len(book.chapters)
        length = ngettext("{count} chapter", "{count} chapters", count).format(count=count)
        canvas.text(
            _(book.cover.title),
            FRect(words.topleft, (words.w - 150, 28)),
            theme.Style("bold", 18),
            theme.LAMP,
        )
        canvas.text(length, FRect(words.right - 140, words.y, 140, 28), colour=theme.MUTED, align=1)
        canvas.paragraph(_(book.cover.blurb), FRect(words.x, words.y + 30, words.w, words.h - 30), theme.BODY)


class NewCampaignScene(NewGameScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.method, self.name = "random", ""
        self._choose_story(DEFAULT_CAMPAIGN, book_in(DEFAULT_CAMPAIGN))

    def _choose_story(self, folder: Path, book: Book) -> None:
        self.folder, self.book = folder, book

    def _shown_name(self) -> str:
        return self.name or _(self.book.cover.title)

    def _ask_for_name(self) -> None:
        name = partial(self._set, "name")
        self.app.push(NameScene(self.app, _("Name this campaign"), self._shown_name(), _("Done"), name))

    def title(self) -> str:
        return _("New campaign")

    def draw_shortcuts(self, canvas: Canvas, box: FRect) -> None:
        pass

    def settings(self) -> list[Setting]:
        players, method, difficulty = super().settings()[:3]
        del method.labels["draft"]
        stories = partial(self.app.push, StoriesScene(self.app, self._choose_story))
        return [
            players._replace(note=_("Two more join the roster, to take the place of the shaken.")),
            method,
            difficulty,
            Setting("name", _("Name"), {0: self._shown_name()}, _("Click to change it."), self._ask_for_name),
            Setting(
                "story",
                _("Story"),
                {0: _(self.book.cover.title)},
                _("Click to see your own campaigns."),
                stories,
            ),
        ]

    def start(self, setup: Setup, computers: tuple[int, ...]) -> None:
        self.app.screens.journey(Journey.begin(self.folder, setup, self._shown_name(), computers))
