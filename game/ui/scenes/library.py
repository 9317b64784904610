"""The load screen."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from game.campaign.journey import course_in
from game.expansion.ancients.cards import foe_in
from game.storage import shelf
from game.storage.autosave import finish_writing, previous_of
from game.storage.files import BadFile, in_words
from game.storage.saves import Save, load_save, naming_save
from game.text.cards import DIFFICULTIES, ENDINGS
from game.text.language import _
from game.text.names import Names, card_title, listing
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Spot, around
from game.ui.scenes.asking import ConfirmScene, NameScene
from game.ui.scenes.paged import ROWS, PagedScene
from game.ui.scenes.thumbnail import draw_thumbnail


def how_it_stands(save: Save) -> str:
    turn = _("Turn {turn}").format(turn=save.state.turn)
    if not save.annex:
        return turn
    course = course_in(save.annex)
    if course.stage == "over":
        return _("The campaign is won") if course.is_won else _("The campaign is lost")
    chapter = _("Chapter {number}").format(number=min(course.number + 1, len(course.book.chapters)))
    return f"{chapter} · {turn}" if course.stage == "playing" else chapter


class LibraryScene(PagedScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._read_folder()

    def _read_folder(self) -> None:
        finish_writing()
        self.files = self.listed()
        self._opened: dict[Path, Save | str] = {}
        self._stands: dict[Path, str] = {}

    def listed(self) -> list[tuple[Path, float]]:
        return shelf.list_saves()

    def title(self) -> str:
        return _("Saved games")

    def note(self) -> str:
        drop = _("A save from another machine opens when you drop it on the window.")
        return drop if self.files else f"{_('There are no saved games yet.')} {drop}"

    def count(self) -> int:
        return len(self.files)

    def _save_at(self, path: Path) -> Save | str:
        """The save, or what is wrong with it."""
        if path not in self._opened:
            if len(self._opened) > 4 * ROWS:
                self._opened.clear()
            try:
                save = self._opened[path] = load_save(path)
                with naming_save(path):
                    self._stands[path] = how_it_stands(save)
            except BadFile as error:
                self._opened[path] = shelf.cause_of(error, path)
        return self._opened[path]

    def _change(self, change: Callable[..., None], *arguments: object) -> None:
        try:
            change(*arguments)
        except (OSError, BadFile) as error:
            cause = in_words(error) if isinstance(error, OSError) else str(error)
            self.app.notify(_("The save could not be changed: {cause}").format(cause=cause), 8)
        self._read_folder()

    def _ask_to_delete(self, path: Path, name: str) -> None:
        text = _("“{name}” will be gone for good.").format(name=name)
        delete = partial(self._change, shelf.delete, path)
        self.app.push(ConfirmScene(self.app, _("Delete this save?"), text, _("Delete"), delete))

    def _ask_for_name(self, path: Path, name: str) -> None:
        rename = partial(self._change, self.app.screens.rename_save, path)
        self.app.push(NameScene(self.app, _("Rename this save"), name, _("Rename"), rename))

    def draw_row(self, canvas: Canvas, index: int, box: FRect) -> None:
        path, changed = self.files[index]
        save, screens = self._save_at(path), self.app.screens
        keys: list[tuple[str, str, Callable[[], object]]]
        if isinstance(save, str):
            name = path.name
            self._draw_damaged(canvas, box, save)
            earlier = previous_of(path)
            good = not isinstance(self._save_at(earlier), str)
            keys = [("undo", _("Open the autosave before it"), partial(screens.open_save, earlier))] * good
        else:
            name = (
                save.label.name
                or save.label.campaign
                or (_("This game") if screens.is_in_play(path) else _("Autosave"))
            )
            hovered = canvas.spot(
                Spot(
                    ("open", index),
                    FRect(box.topleft, (box.w - 192, box.h)),
                    partial(screens.open_save, path),
                    first=True,
                )
            )
            canvas.panel(box, theme.RAISED if hovered else theme.PANEL, theme.LAMP if hovered else theme.EDGE)
            self._draw_summary(canvas, box, save, name, changed, self._stands[path])
            keys = [
                ("play", _("Play on"), partial(screens.open_save, path)),
                ("sanity", _("Watch the replay"), partial(screens.replay_of, path)),
                ("pencil", _("Rename"), partial(self._ask_for_name, path, name)),
            ]
        if not screens.is_in_play(path):
            keys.append(("trash", _("Delete"), partial(self._ask_to_delete, path, name)))
        # The last column is for Delete alone.
        for position, (icon, title, act) in enumerate(keys, 1 - len(keys) - screens.is_in_play(path)):
            key = around((box.right - 30 + 46 * position, box.centery), 40, 40)
            widgets.button(canvas, (icon, index), key, "", act, icon=icon, tip=widgets.says(title))

    def _draw_damaged(self, canvas: Canvas, box: FRect, cause: str) -> None:
        canvas.panel(box, "#221514", theme.DANGER)
        words = FRect(box.x + 16, box.y + 8, box.w - 130, 24)
        canvas.text(_("This save cannot be opened, and is left as it is"), words, theme.LABEL, theme.DANGER)
        canvas.paragraph(cause, FRect(words.x, words.bottom + 2, words.w, 56), theme.SMALL)

    def _draw_summary(
        self, canvas: Canvas, box: FRect, save: Save, name: str, changed: float, stands: str
    ) -> None:
        state, names = save.state, Names.of(save.game_map.board, save.state)
        draw_thumbnail(canvas, FRect(box.x + 6, box.y + 6, 150, box.h - 12), save.game_map, state)
        words = FRect(box.x + 168, box.y + 8, box.w - 168 - 346, 28)
        canvas.text(name, words, theme.Style("bold", 18), theme.LAMP)
        team = listing([names.who(seat) for seat in range(len(state.team))])
        canvas.text(team, FRect(words.x, words.bottom + 2, words.w, 24), theme.BODY)
        facts = [
            stands,
            _(DIFFICULTIES[state.setup.difficulty].name),
            *[card_title(foe) for foe in [foe_in(state)] if foe and not save.annex],
            *([_(ENDINGS[state.ending].name)] if state.ending and not save.annex else []),
            *[_("Rewound")] * save.label.rewound,
        ]
        canvas.text(" · ".join(facts), FRect(words.x, words.bottom + 27, words.w, 24), colour=theme.MUTED)
        side = FRect(words.right + 6, box.y + 14, 140, 32)
        for town, sealed in enumerate(state.sealed):
            centre = side.x + 19 + town * 34, side.centery
            if sealed:
                canvas.picture("pieces/seal", around(centre, 32, 32))
            else:
                canvas.disc(centre, 28, theme.TOWN_COLOURS[town], 2)
                canvas.icon(theme.TOWN_IDS[town], centre, 15, theme.TOWN_LIGHTS[town])
        when = f"{datetime.fromtimestamp(changed):%Y-%m-%d %H:%M}"
        canvas.text(when, FRect(side.x, words.bottom + 27, side.w, 24), colour=theme.MUTED, align=0.5)
